// The lock on the host's copies of resident arrays. Copying one, or ending its residency, waits
// while another thread has any on loan. A thread that holds it exclusively may take it again.
#pragma once

namespace ferry {

struct HostCopies {
  class Shared {
  public:
    Shared();
    Shared(const Shared &) = delete;
    Shared &operator=(const Shared &) = delete;
    ~Shared();

  private:
    bool locked_;
  };

  struct Exclusive {
    Exclusive();
    Exclusive(const Exclusive &) = delete;
    Exclusive &operator=(const Exclusive &) = delete;
    ~Exclusive();
  };
};

} // namespace ferry
