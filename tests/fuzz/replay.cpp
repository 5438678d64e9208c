// Parses each paragraph of a file, as the fuzzer would. It passes if it gets to the end.
#include "parsers.hpp"

#include "compiler/driver/workspace.hpp"

#include <iostream>

int main(int argc, char **argv) try {
  const std::string all = argc == 2 ? ferry::compiler::read_file(argv[1]) : "";
  int count = 0;
  for (size_t at = 0, end = 0; at < all.size(); at = end + 2, count++) {
    end = std::min(all.find("\n\n", at), all.size());
    std::cout << "case " << count + 1 << '\n' << std::flush;
    ferry::fuzz::parse(std::string_view(all).substr(at, end - at));
  }
  return count > 0 ? 0 : 1;
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
