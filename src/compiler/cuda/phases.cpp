#include "compiler/cuda/phases.hpp"

#include "compiler/cuda/phase_outline.hpp"

#include <fmt/core.h>

namespace ferry::compiler::cuda {
namespace {

class Splitter {
public:
  Splitter(const Tokens &tokens, const PhaseOutline &outline)
      : tokens_(tokens), outline_(outline),
        visible_(outline.parameters.begin(), outline.parameters.end()) {}

  Edits split() {
    for (const Local *parameter : outline_.parameters) {
      if (parameter->role != Local::own) continue;
      if (parameter->is_reference) throw NeedsFibers();
      const std::string type =
          fmt::format("using {} = decltype({}); ", type_of(*parameter), name_of(*parameter));
      insert(outline_.body.range.begin,
             fmt::format("{}FERRY_EACH_THREAD {}.set(ferry_thread, {}); ", store(*parameter, type),
                         store_of(*parameter), name_of(*parameter)));
    }
    split_steps(outline_.body.steps, outline_.tail.end);
    if (!outline_.tail.empty()) write_tail();
    return std::move(edits_);
  }

private:
  using Steps = std::vector<Step>::const_iterator;

  void insert(size_t before, const std::string &text) {
    edits_[before].before += fmt::format(" FERRY_IN_PHASES({}) ", text);
  }
  void replace(size_t at, std::string_view text) {
    edits_[at].replacement =
        fmt::format("FERRY_IN_THREADS({}) FERRY_IN_PHASES({})", tokens_[at].text, text);
  }

  std::string_view name_of(const Local &local) const { return tokens_[local.name].text; }
  static std::string type_of(const Local &local) { return fmt::format("ferry_type{}", local.name); }
  static std::string store_of(const Local &local) { return fmt::format("ferry_own{}", local.name); }

  std::string specifiers_of(const Local &local) const {
    std::string text;
    for (size_t at = local.specifiers.begin; at < local.specifiers.end; at++)
      if (!tokens_[at].is("register")) text.append(tokens_[at].text).append(" ");
    return text;
  }

  static bool is_for_threads(const Step &step) {
    return step.kind == Step::threads ||
           (step.kind == Step::declarator && step.declared[0]->role != Local::uniform);
  }

  void split_steps(const std::vector<Step> &steps, size_t scope_end) {
    for (auto step = steps.begin(); step != steps.end();) {
      const auto end = std::find_if_not(step, steps.end(), is_for_threads);
      if (end != step) write_phase(step, end, scope_end);
      if (end == steps.end()) break;
      write_for_block(*end);
      step = end + 1;
    }
  }

  void write_for_block(const Step &step) {
    if (step.kind == Step::declarator) return separate(step);
    if (step.kind == Step::barrier) {
      for (size_t at = step.range.begin; at < step.range.end; at++)
        edits_[at].replacement = at == step.range.begin ? "FERRY_IN_THREADS(__syncthreads());" : "";
      return;
    }
    const size_t outer = visible_.size();
    visible_.insert(visible_.end(), step.declared.begin(), step.declared.end());
    for (const Sequence &arm : step.arms) {
      const size_t before = visible_.size();
      insert(arm.range.begin, "{");
      split_steps(arm.steps, arm.range.end);
      insert(arm.range.end, "}");
      visible_.resize(before);
    }
    if (!step.arms.empty()) visible_.resize(outer);
  }

  // Makes a declaration of its own of one declarator.
  void separate(const Step &step) {
    const Local &local = *step.declared[0];
    if (step.range.begin > local.specifiers.begin) insert(step.range.begin, specifiers_of(local));
    if (tokens_[step.range.end - 1].is(",")) replace(step.range.end - 1, ";");
    visible_.push_back(&local);
  }

  std::set<const Local *> used_in(TokenRange range) const {
    std::set<const Local *> used;
    for (auto use = outline_.uses.lower_bound(range.begin);
         use != outline_.uses.end() && use->first < range.end; ++use)
      used.insert(use->second);
    return used;
  }

  // Each of these opens a scope, in which the variable's name has a new meaning.
  std::string renamed(const Local &local, std::string_view as, std::string_view value) {
    depth_++;
    return fmt::format("{{ {}{} = {}; ", as, name_of(local), value);
  }
  std::string stored(const Local &local) {
    return renamed(local, "auto &", store_of(local) + "[ferry_thread]");
  }
  std::string guarded(const Local &local, bool is_tail) {
    if (local.is_const || local.role == Local::fixed) return "";
    const std::string alias = fmt::format("ferry_alias{}", local.name);
    // Of an array that was not known as one, `auto` would copy only the address.
    const std::string copy = fmt::format("decltype({}) ", name_of(local));
    return fmt::format("auto &{} = {}; ", alias, name_of(local)) +
           renamed(local, is_tail && local.changes_in_tail ? copy : "const auto &", alias);
  }

  // Starts the loop over threads, and brings in the variables that the range uses.
  std::string opening(TokenRange range, bool is_tail) {
    std::set<const Local *> used = used_in(range);
    for (auto local = visible_.rbegin(); local != visible_.rend(); ++local)
      if ((*local)->role == Local::replayed && used.contains(*local))
        used.merge(used_in((*local)->initialiser));
    std::string text = "FERRY_EACH_THREAD { { ";
    depth_ = 1;
    for (const Local *local : visible_) {
      if (!used.contains(local)) continue;
      if (local->role == Local::replayed)
        text += fmt::format("{}{}; ", specifiers_of(*local),
                            tokens_.spelling({local->declarator.begin, local->initialiser.end}));
      text += local->role == Local::own ? stored(*local) : guarded(*local, is_tail);
    }
    depth_++;
    return text + "{ ";
  }

  bool outlives(const Local &local, size_t phase_end, size_t scope_end) const {
    if (local.role != Local::own || phase_end == scope_end) return false;
    return used_in({phase_end, scope_end}).contains(&local) ||
           (!local.is_reference && (local.is_exposed || local.is_array || local.has_parts ||
                                    !(local.is_scalar || local.is_auto)));
  }

  std::string store(const Local &local, const std::string &type) {
    stores_.push_back(&local);
    std::string bytes = "0";
    for (const Local *other : stores_)
      if (other->scope.end >= local.scope.end)
        bytes += fmt::format(" + sizeof {}", store_of(*other));
    return fmt::format(
        "{}::ferry::PerThread<{}> {}; static_assert({} <= ::ferry::most_phase_bytes); ", type,
        type_of(local), store_of(local), bytes);
  }

  void write_phase(Steps first, Steps end, size_t scope_end) {
    const TokenRange range{first->range.begin, (end - 1)->range.end};
    for (auto step = first; step != end; ++step) {
      for (const Local *local : step->declared) {
        if (!outlives(*local, range.end, scope_end)) continue;
        if (local->is_reference || local->is_auto) throw NeedsFibers();
        insert(
            range.begin,
            store(*local, fmt::format("typedef {}{} {} {}; ", specifiers_of(*local),
                                      tokens_.spelling({local->declarator.begin, local->name}),
                                      type_of(*local),
                                      tokens_.spelling({local->name + 1, local->declarator.end}))));
      }
    }
    insert(range.begin, opening(range, false));
    for (auto step = first; step != end; ++step) {
      if (step->kind != Step::declarator) continue;
      separate(*step);
      const Local &local = *step->declared[0];
      if (local.role == Local::replayed) insert(step->range.end, guarded(local, false));
      if (!outlives(local, range.end, scope_end)) continue;
      if (!local.initialiser.empty())
        insert(step->range.end,
               fmt::format("{}.set(ferry_thread, {});", store_of(local), name_of(local)));
      insert(step->range.end, stored(local));
    }
    insert(range.end, std::string(depth_ + 1, '}'));
  }

  // Here a thread may return, and may change its copy of what the block shares.
  void write_tail() {
    const TokenRange range = outline_.tail;
    insert(range.begin, opening(range, true));
    for (size_t at = range.begin; at < range.end; at++)
      if (tokens_[at].is("return")) replace(at, "goto ferry_returned");
    insert(range.end, std::string(depth_, '}') + " ferry_returned:; }");
  }

  const Tokens &tokens_;
  const PhaseOutline &outline_;
  std::vector<const Local *> visible_, stores_;
  size_t depth_ = 0; // of the scopes that are open in a phase
  Edits edits_;
};

bool has_one_body(const Program &program, const Declaration &kernel) {
  const Declarations &all = program.named(kernel.names[0]);
  return std::count_if(all.begin(), all.end(), [](auto *other) { return other->has_body(); }) <= 1;
}

std::optional<Edits> split(const Program &program, const Declaration &text,
                           const std::vector<Kernel *> &kernels) {
  const std::optional<Declarations> reached = run_independently(program, text, kernels);
  if (!reached || !has_one_body(program, text)) return {};
  try {
    PhaseOutline outline;
    const Purity purity(program, text, *reached);
    read_phase_outline(program, purity, text, outline);
    assign_roles(program, purity, outline);
    return Splitter(program.tokens(), outline).split();
  } catch (const NeedsFibers &) {
    return {};
  }
}

} // namespace

void split_into_phases(const Program &program, Exports &exports, Edits &edits) {
  for (const auto &[text, kernels] : kernels_by_text(exports)) {
    if (std::none_of(kernels.begin(), kernels.end(),
                     [](auto *kernel) { return kernel->has_barriers; }))
      continue;
    std::optional<Edits> found = split(program, *text, kernels);
    for (Kernel *kernel : kernels) kernel->threads = found ? Threads::phased : Threads::waiting;
    if (found) edits.merge(*found);
  }
}

} // namespace ferry::compiler::cuda
