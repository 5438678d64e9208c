#include "core/kernels/modules.hpp"

#include "common/spelling.hpp"
#include "core/errors.hpp"
#include "core/selection.hpp"

#include <algorithm>
#include <cstring>
#include <list>
#include <set>

namespace ferry {
namespace {

using Modules = std::vector<const ferry_module *>;

std::vector<std::string> names_in(const char *const *list) {
  std::vector<std::string> names;
  for (; list != nullptr && *list != nullptr; list++) names.emplace_back(*list);
  return names;
}

template <class List, class Item> bool holds(const List &list, const Item &item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

bool has_variables(const ferry_module *module) {
  return (module->flags & FERRY_MODULE_HAS_VARIABLES) != 0;
}

std::string label_of(const ferry_kernel &kernel) {
  // A loop from an included file has its place for a name.
  if (std::strchr(kernel.name, ':') != nullptr) return kernel.name;
  return fmt::format("{}:{} ({})", kernel.module->file, kernel.line, kernel.name);
}

std::string definitions_for(const char *entry, Variant variant) {
  return fmt::format("FERRY_BUILD_{}{}{}{}", entry, variant.apart ? " FERRY_APART" : "",
                     variant.strided ? " FERRY_STRIDED" : "",
                     is_reproducible() ? " FERRY_FIXED_ORDER" : "");
}

// What an image is made of.
struct Recipe {
  Modules linked;
  std::string definitions;
  bool defines_for_all; // or for the first module alone

  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the comparison with 0 that this stands for
  auto operator<=>(const Recipe &) const = default;

  // Calls a slot that takes units.
  template <class Slot, class... Rest> void pass(Device &device, Slot slot, Rest... rest) const {
    std::vector<ferry_unit> units;
    for (const ferry_module *module : linked)
      units.push_back({module, defines_for_all || units.empty() ? definitions.c_str() : ""});
    device.use(slot, units.data(), static_cast<int>(units.size()), rest...);
  }
};

void warn_of_fusing(const ferry_kernel &kernel) {
  if ((kernel.module->flags & (FERRY_MODULE_FUSES | FERRY_MODULE_FAST_MATH)) != 0 &&
      asks_for_reproducible())
    std::fprintf(stderr,
                 "Ferry warning: %s may round differently on each backend, in spite of "
                 "FERRY_REPRODUCIBLE; build %s with -ffp-contract=off, and without fast math\n",
                 kernel.name, kernel.module->file);
}

constexpr int most_foreseen = 256; // for one compilation, since each holds a copy of its text

std::atomic<bool> any_untranslated;
std::atomic<int> registered_count;

class Registry {
public:
  static Registry &get() {
    static Registry &only = *new Registry;
    return only;
  }

  void add(const ferry_module *module) {
    const std::lock_guard lock(mutex_);
    modules_.push_back(module);
    registered_count++;
    forget_reaches();
  }

  void add(const ferry_globals *globals) {
    const std::lock_guard lock(mutex_);
    globals_.push_back(globals);
    forget_reaches();
  }

  // A library that is loaded later may get the same addresses.
  void remove(const ferry_module *module) {
    const std::lock_guard lock(mutex_);
    registered_count -= static_cast<int>(std::erase(modules_, module));
    std::erase_if(images_, [&](const auto &entry) { return holds(entry.first.linked, module); });
    std::erase_if(foreseen_, [&](const auto &entry) { return entry.first == module; });
    for (auto next = states_.begin(); next != states_.end();) {
      const auto attached = next++;
      if (attached->kernel->module != module) continue;
      std::atomic_ref(attached->kernel->state) = nullptr;
      retired_.splice(retired_.end(), states_, attached);
    }
    std::erase_if(globals_, [&](auto *globals) { return globals->variable.module == module; });
    forget_reaches();
  }

  KernelState &attach_state(ferry_kernel &kernel) {
    const std::lock_guard lock(mutex_);
    if (kernel.state == nullptr) {
      warn_of_fusing(kernel);
      states_.emplace_back().kernel = &kernel;
      states_.back().state.label = label_of(kernel);
      std::atomic_ref(kernel.state).store(&states_.back().state, std::memory_order_release);
    }
    return *static_cast<KernelState *>(kernel.state);
  }

  const Reached &reach(const ferry_kernel &kernel, KernelState &state) {
    const std::lock_guard lock(mutex_);
    Reached &reached = reaches_.emplace_back();
    Modules modules;
    status_of([&] { modules = with_needs(kernel.module, true, kernel.needs); },
              [&](const char *message) { reached.lack = message; });
    reached.has_variables = std::any_of(modules.begin(), modules.end(), has_variables);
    for (const ferry_globals *globals : globals_)
      if (holds(modules, globals->variable.module)) reached.globals.push_back(globals);
    state.reached.store(&reached, std::memory_order_release);
    return reached;
  }

  void *image(Device &device, const ferry_module &root, std::string definitions,
              const char *const *own_needs = nullptr) {
    const std::lock_guard lock(mutex_);
    const Recipe recipe = recipe_for(root, std::move(definitions), own_needs);
    void *&image = images_[recipe];
    if (image != nullptr) return image;
    const ferry_kernels_extension &kernels = kernels_of(device);
    int was_compiled = 1;
    if (kernels.foresee != nullptr) recipe.pass(device, kernels.was_compiled, &was_compiled);
    if (was_compiled == 0) foresee(device, root, recipe);
    recipe.pass(device, kernels.prepare, &image);
    return image;
  }

private:
  struct Attached {
    ferry_kernel *kernel = nullptr;
    KernelState state;
  };

  Recipe recipe_for(const ferry_module &root, std::string definitions,
                    const char *const *own_needs) const {
    Modules linked = with_needs(&root, true, own_needs);
    // It may then come twice: for its loop, and for the procedures that another file calls back.
    if (own_needs != nullptr) linked.insert(linked.begin(), &root);
    if (std::none_of(linked.begin(), linked.end(), has_variables))
      return {linked, std::move(definitions), false};
    // A variable exists once, so all that can reach it go into one image, with all their loops.
    linked = with_needs(&root, true);
    add_users_of_variables(linked);
    return {linked, definitions_for("ALL", {.strided = true}), true};
  }

  // A program that has had to compile one kernel will have to compile the others. Most loops get
  // arrays that lie apart, and the likeliest to get others are those of a file that is in use.
  void foresee(Device &device, const ferry_module &root, const Recipe &at_hand) {
    int room = most_foreseen;
    const auto foresee_module = [&](const ferry_module *module, bool apart) {
      if (room <= 0 || module->size <= offsetof(ferry_module, entries) ||
          !foreseen_.insert({module, apart}).second)
        return;
      for (const ferry_entry *each = module->entries;
           each != nullptr && each->name != nullptr && room-- > 0; each++)
        status_of(
            [&] {
              const Recipe recipe = recipe_for(
                  *module, *each->name != '\0' ? definitions_for(each->name, {apart, false}) : "",
                  each->needs);
              if (recipe != at_hand) recipe.pass(device, kernels_of(device).foresee);
            },
            [](const char *) {}); // a kernel that can't be linked says so when it is launched
    };
    foresee_module(&root, true);
    for (const ferry_module *module : modules_) foresee_module(module, true);
    foresee_module(&root, false);
  }

  void forget_reaches() {
    for (Attached &attached : states_) attached.state.reached = nullptr;
  }

  [[noreturn]] void refuse_undefined(const std::string &name, const ferry_module &user) const {
    std::vector<std::string> defined;
    for (const ferry_module *module : modules_)
      for (std::string &other : names_in(module->defines)) defined.push_back(std::move(other));
    const std::string near = nearest_spelling(name, defined);
    refuse("{} uses '{}' on the device, but no translated file of this program defines it{}",
           user.file, name, near.empty() ? "" : fmt::format("; did you mean '{}'?", near));
  }

  // With `own_needs`, those of one kernel, the root is among them only if it meets a need.
  Modules with_needs(const ferry_module *root, bool must_find,
                     const char *const *own_needs = nullptr) const {
    Modules reached;
    const auto provide = [&](const char *const *needs, const ferry_module &user) {
      for (const std::string &name : names_in(needs)) {
        const auto defines = [&](const ferry_module *module) {
          return holds(names_in(module->defines), name);
        };
        if (std::any_of(reached.begin(), reached.end(), defines)) continue;
        const auto provider = std::find_if(modules_.begin(), modules_.end(), defines);
        if (provider != modules_.end())
          reached.push_back(*provider);
        else if (must_find)
          refuse_undefined(name, user);
      }
    };
    if (own_needs != nullptr)
      provide(own_needs, *root);
    else
      reached.push_back(root);
    for (size_t k = 0; k < reached.size(); k++) provide(reached[k]->needs, *reached[k]);
    return reached;
  }

  // Leaves them in the order of their registration, whichever was the root.
  void add_users_of_variables(Modules &linked) const {
    for (size_t before = 0; std::exchange(before, linked.size()) != linked.size();) {
      for (const ferry_module *module : modules_) {
        const Modules reached = with_needs(module, false);
        if (std::none_of(reached.begin(), reached.end(),
                         [&](auto *other) { return has_variables(other) && holds(linked, other); }))
          continue;
        for (const ferry_module *other : reached)
          if (!holds(linked, other)) linked.push_back(other);
      }
    }
    std::sort(linked.begin(), linked.end(), [&](const ferry_module *a, const ferry_module *b) {
      return std::find(modules_.begin(), modules_.end(), a) <
             std::find(modules_.begin(), modules_.end(), b);
    });
  }

  std::mutex mutex_;
  Modules modules_;
  std::map<Recipe, void *> images_;
  std::set<std::pair<const ferry_module *, bool>> foreseen_; // with Variant::apart
  std::list<Attached> states_;
  std::list<Attached> retired_; // kept, since one thread may exit while another launches
  std::vector<const ferry_globals *> globals_;
  std::list<Reached> reaches_; // kept for good, since launches read them without the lock
};

} // namespace

void require_current(const ferry_module &module) {
  if (module.version != FERRY_MODULE_VERSION)
    refuse("a kernel's object was written by another version of ferryc (format {}, not {}); "
           "rebuild it",
           module.version, FERRY_MODULE_VERSION);
}

void require_fit_for_kernels(const Plugin &plugin, bool needs_compiler_now) {
  if (any_untranslated && !plugin.has(FERRY_BACKEND_SHARES_HOST_MEMORY))
    fail(FERRY_NO_BACKEND,
         "this program has kernels that were not translated, which see only the host's "
         "memory; build them with ferrycc, or set FERRY_BACKEND=openmp");
  const auto *kernels = plugin.extension<ferry_kernels_extension>(FERRY_KERNELS_EXTENSION);
  if (!needs_compiler_now || registered_count == 0 || kernels == nullptr ||
      kernels->can_prepare == nullptr)
    return;
  ferry_failure failure{};
  if (kernels->can_prepare(&failure) != FERRY_OK) throw_failure(FERRY_NO_BACKEND, failure);
}

const ferry_kernels_extension &kernels_of(Device &device) {
  if (device.kernels() == nullptr)
    fail(FERRY_UNSUPPORTED, "the {} backend runs only built-ins, not users' kernels",
         device.plugin().name);
  return *device.kernels();
}

void *image_for(Device &device, const ferry_module &module) {
  return Registry::get().image(device, module, "");
}

KernelState &state_of(ferry_kernel &kernel) {
  void *state = std::atomic_ref(kernel.state).load(std::memory_order_acquire);
  return state != nullptr ? *static_cast<KernelState *>(state)
                          : Registry::get().attach_state(kernel);
}

const Reached &reached_by(const ferry_kernel &kernel, KernelState &state) {
  const Reached *known = state.reached.load(std::memory_order_acquire);
  return known != nullptr ? *known : Registry::get().reach(kernel, state);
}

const KernelState::Compiled &compiled_for(Device &device, const ferry_kernel &kernel,
                                          KernelState &state, std::optional<Variant> variant) {
  const ferry_kernels_extension &kernels = kernels_of(device);
  if (kernels.prepare == nullptr) {
    static constinit const KernelState::Compiled ahead_of_time;
    if (kernel.host != nullptr) return ahead_of_time;
    fail(FERRY_UNSUPPORTED,
         "the {} backend can't compile text at run time; build the kernel with ferrycc",
         device.plugin().name);
  }
  const auto [apart, strided] = variant.value_or(Variant{});
  KernelState::Compiled &compiled = state.compiled[(apart ? 1 : 0) + (strided ? 2 : 0)];
  if (compiled.function.load(std::memory_order_acquire) != nullptr) return compiled;
  const std::string definitions = variant ? definitions_for(kernel.entry, *variant) : "";
  compiled.image = Registry::get().image(device, *kernel.module, definitions, kernel.needs);
  void *function = nullptr;
  device.use(kernels.find_kernel, compiled.image.load(), &kernel, &function);
  compiled.function.store(function, std::memory_order_release);
  return compiled;
}

void *address_of(const ferry_variable &variable, Device &device, void *image) {
  void *address = device.plugin().has(FERRY_BACKEND_CHECKS) ? variable.checked : variable.host;
  if (image != nullptr)
    device.use(device.kernels()->find_variable, image, variable.symbol, &address);
  return address;
}

} // namespace ferry

using namespace ferry;

void ferry_register_module(const ferry_module *module) {
  ferry_check(entry(__func__, [&] {
    if (module == nullptr) refuse("'module' is null");
    require_current(*module);
    Registry::get().add(module);
  }));
}

void ferry_unregister_module(const ferry_module *module) { Registry::get().remove(module); }

void ferry_register_globals(const ferry_globals *globals) {
  ferry_check(entry(__func__, [&] {
    if (globals == nullptr || globals->size < sizeof *globals || globals->use_count < 0 ||
        globals->value_bytes < 0 || globals->describe == nullptr ||
        globals->variable.bytes <
            globals->use_count * int64_t{sizeof(void *)} + globals->value_bytes)
      refuse("'globals' is null or malformed");
    Registry::get().add(globals);
  }));
}

void ferry_register_untranslated() {
  if (any_untranslated.exchange(true)) return;
  // A library that is loaded late can't undo the choice of a GPU.
  ferry_check(entry(__func__, [] {
    if (const Device *home = opened_home.load()) require_fit_for_kernels(home->plugin(), false);
    // The program may never ask for a status, and a named backend must not be passed over unseen.
    else if (requested_backend() != "auto")
      require_backend();
  }));
}
