// Finds the variables that a block can share or a phase can work out again.
#include "compiler/cuda/indices.hpp"
#include "compiler/cuda/phase_outline.hpp"

namespace ferry::compiler::cuda {
namespace {

class Assigner {
public:
  Assigner(const Program &program, const Purity &purity, PhaseOutline &outline)
      : program_(program), tokens_(program.tokens()), purity_(purity), outline_(outline) {}

  void assign() {
    for (Local &local : outline_.locals)
      local.is_exposed = !local.is_scalar && purity_.hides_calls(); // to its members and operators
    for (const auto &[at, local] : outline_.uses)
      if (local->role != Local::fixed) note_use(at, *local);
    for (Local &local : outline_.locals)
      local.is_exposed |= local.lends_array && local.changes_in_tail;
    find_uniform();
    for (Local &local : outline_.locals)
      if (local.role == Local::own && can_replay(local)) local.role = Local::replayed;
    const auto all = [](const std::vector<TokenRange> &ranges, auto holds) {
      return std::all_of(ranges.begin(), ranges.end(), holds);
    };
    if (!all(outline_.conditions, [&](TokenRange range) { return is_uniform(range); }) ||
        !all(outline_.updates, [&](TokenRange range) { return is_uniform_update(range); }) ||
        !all(outline_.fixed, [&](TokenRange range) { return uses_only_the_blocks(range); }))
      throw NeedsFibers();
    lift_updates(outline_.body);
  }

private:
  Local *local_at(size_t at) const {
    const auto found = outline_.uses.find(at);
    return found != outline_.uses.end() ? found->second : nullptr;
  }

  // ---- Changes ----

  bool ends_operand(size_t at) const {
    const Token &token = tokens_[at];
    return is_name(token) || token.kind == Token::number || token.is("]");
  }

  // Widens a use to the parentheses and members that still denote the variable, or a part of it.
  TokenRange widened(size_t at, const Local &local) const {
    for (TokenRange use{at, at + 1};;) {
      const Token &before = tokens_[use.begin - 1], &after = tokens_[use.end];
      if (after.is("."))
        use.end += 2;
      else if (after.is("[") && !local.is_pointer)
        use.end = tokens_.skip(use.end);
      else if (before.is("(") && after.is(")") && !is_name(tokens_[use.begin - 2]))
        use = {use.begin - 1, use.end + 1};
      else
        return use;
    }
  }

  // Whether it is a member that is an array, or a row of one, and so stands for an address.
  bool is_member_array(TokenRange use) const {
    size_t at = use.end - 1, subscripts = 0;
    for (; is_one_of(tokens_[at].text, {")", "]"}); at--) {
      if (tokens_[at].is(")")) continue;
      at = tokens_[at].partner;
      subscripts++;
    }
    return tokens_[at - 1].is(".") && subscripts < purity_.rank_of(tokens_[at].text);
  }

  // A cast would take off the const that guards the variable. Parameters are mostly just read, and
  // may be too large for each thread to have a copy.
  bool may_change_through_array(TokenRange use, const Local &local) const {
    if (std::count(outline_.parameters.begin(), outline_.parameters.end(), &local) == 0)
      return !local.is_const;
    size_t before = use.begin - 1;
    while (tokens_[before].is("(")) before--;
    return is_one_of(tokens_[before].text, {")", ">"});
  }

  bool exposes(TokenRange use, const Local &local) const {
    if (is_member_array(use) && may_change_through_array(use, local)) return true;
    const Token &before = tokens_[use.begin - 1], &after = tokens_[use.end];
    if (local.is_pointer && is_one_of(after.text, {"[", "->"})) return false;
    if (before.is("&")) return !ends_operand(use.begin - 2);
    // (int &)n and const_cast<int &>(n), or a cast of a member that is an array.
    if (is_one_of(before.text, {")", ">"})) {
      const Token &last = tokens_[use.begin - 2];
      if (last.is("&") || last.is("&&") || (last.is("*") && !local.is_scalar)) return true;
      if (tokens_[use.begin].is("(")) return may_bind(use.begin); // f<T>(n)
    }
    if (after.is("(") || (purity_.hides_calls() && !local.is_scalar)) return true;
    const bool stands_alone = is_one_of(before.text, {"(", ",", "=", "{", "?", ":"}) &&
                              is_one_of(after.text, {")", ",", ";", "}", ":"});
    return stands_alone && may_bind(use.begin);
  }

  // Whether the statement around a token may bind a reference.
  bool may_bind(size_t at) const {
    for (at--; !tokens_[at].is(";") && at > outline_.body.range.begin; at--) {
      const Token &token = tokens_[at];
      if ((token.is("&") || token.is("&&")) &&
          is_one_of(tokens_[at + 2].text, {"=", "(", "{", ":"}))
        return true;
      if (is_name(token) && is_called(tokens_, at) &&
          (token.is("swap") || purity_.passes_references() || purity_.hides_calls()))
        return true;
    }
    return false;
  }

  void note_use(size_t at, Local &local) {
    const TokenRange use = widened(at, local);
    const Token &before = tokens_[use.begin - 1], &after = tokens_[use.end];
    const bool is_pointee = local.is_pointer && (is_one_of(after.text, {"[", "->"}) ||
                                                 (before.is("*") && is_assignment(after.text)));
    const bool is_exposed = exposes(use, local);
    const bool changes =
        is_exposed ||
        (!is_pointee && (changes_operand(after) || is_one_of(before.text, {"++", "--"})));
    local.has_parts |= !local.is_scalar && tokens_[at + 1].is(".");
    if (at >= outline_.tail.begin) {
      local.changes_in_tail |= changes;
      return;
    }
    local.is_exposed |= is_exposed;
    local.lends_array |= is_member_array(use);
    if (changes) local.changes.push_back(at);
  }

  // ---- Uniform values ----

  bool is_type(TokenRange range) const {
    for (size_t at = range.begin; at < range.end; at++)
      if (!is_fundamental_type(tokens_[at].text) && !is_index_type(tokens_, {at, at + 1}) &&
          !tokens_[at].is("*"))
        return false;
    return !range.empty();
  }

  bool may_call(size_t at) const {
    const Token &token = tokens_[at];
    if (token.is(")") || token.is("]"))
      return tokens_[at + 1].is("(") && !is_type(inside(tokens_, token.partner));
    return is_name(token) && is_called(tokens_, at) && !is_type({at, at + 1}) &&
           !(is_one_of(token.text, {"min", "max", "abs"}) && program_.named(token.text).empty() &&
             local_at(at) == nullptr && !is_member_access(tokens_, at));
  }

  bool uses_only_the_blocks(TokenRange range) const {
    for (size_t at = range.begin; at < range.end; at++) {
      const Local *local = local_at(at);
      if (tokens_[at].is("threadIdx") || (local != nullptr && local->role > Local::uniform))
        return false;
    }
    return true;
  }

  // It may read memory: all threads doing so at one moment is an order that a GPU could take.
  bool is_uniform(TokenRange range) const {
    for (size_t at = range.begin; at < range.end; at++)
      if (changes_operand(tokens_[at]) || tokens_[at].is(";") || may_call(at)) return false;
    return uses_only_the_blocks(range) && (!purity_.hides_calls() || is_repeatable(range));
  }

  // update: (name assignment value | name ++ | ++ name) (, update)?
  bool is_uniform_update(TokenRange range) const {
    const std::vector<TokenRange> parts = tokens_.split(range);
    return std::all_of(parts.begin(), parts.end(), [&](TokenRange part) {
      const bool is_prefixed = is_one_of(tokens_[part.begin].text, {"++", "--"});
      const Local *target = local_at(part.begin + (is_prefixed ? 1 : 0));
      if (target == nullptr || target->role != Local::uniform) return false;
      if (is_prefixed || is_one_of(tokens_[part.begin + 1].text, {"++", "--"}))
        return part.end == part.begin + 2;
      return is_assignment(tokens_[part.begin + 1].text) && is_uniform({part.begin + 2, part.end});
    });
  }

  TokenRange value_of(const Local &local) const {
    const TokenRange range = local.initialiser;
    return {range.begin + (!range.empty() && tokens_[range.begin].is("=") ? 1 : 0), range.end};
  }

  // Starts from all that might be uniform, and drops those that depend on one that is not.
  void find_uniform() {
    for (Local &local : outline_.locals)
      if (local.role == Local::own && !local.is_array && !local.is_reference && !local.is_exposed)
        local.role = Local::uniform;
    for (bool dropped = true; std::exchange(dropped, false);) {
      std::set<size_t> updated;
      for (const auto *ranges : {&outline_.statements, &outline_.updates})
        for (const TokenRange range : *ranges)
          if (is_uniform_update(range))
            for (size_t at = range.begin; at < range.end; at++) updated.insert(at);
      for (Local &local : outline_.locals) {
        if (local.role != Local::uniform ||
            (is_uniform(value_of(local)) && uses_only_the_blocks(local.specifiers) &&
             std::includes(updated.begin(), updated.end(), local.changes.begin(),
                           local.changes.end())))
          continue;
        local.role = Local::own;
        dropped = true;
      }
    }
  }

  void lift_updates(Sequence &sequence) const {
    for (Step &step : sequence.steps) {
      const TokenRange expression{step.range.begin, step.range.end - 1};
      if (step.kind == Step::threads && !expression.empty() && is_uniform_update(expression))
        step.kind = Step::block;
      if (step.kind == Step::block)
        for (const Local *local : step.declared)
          if (local->role > Local::uniform) throw NeedsFibers();
      for (Sequence &arm : step.arms) lift_updates(arm);
    }
  }

  // ---- Values that can be worked out again ----

  bool is_exact(const Local &local) const {
    if (local.is_array || local.is_memory) return false;
    return local.is_integer || local.is_pointer ||
           (local.is_auto && local.changes.empty() && is_repeatable(value_of(local)));
  }

  bool is_repeatable(TokenRange range) const {
    Names exact;
    for (size_t at = range.begin; at < range.end; at++) {
      if (changes_operand(tokens_[at]) || may_call(at)) return false;
      const Local *local = local_at(at);
      if (local == nullptr) continue;
      if (local->is_memory || (local->is_pointer && tokens_[at - 1].is("*")) ||
          (!tokens_[at + 1].is(".") && !is_exact(*local)))
        return false;
      exact.insert(tokens_[at].text);
    }
    return purity_.is_pure(range) && purity_.is_exact(range, exact);
  }

  bool can_replay(const Local &local) const {
    if (local.initialiser.empty() || !(local.is_scalar || local.is_auto) || local.is_array ||
        local.is_reference || local.is_exposed || !local.changes.empty() ||
        !is_repeatable(value_of(local)) || !uses_only_the_blocks(local.specifiers) ||
        !uses_only_the_blocks(local.declarator))
      return false;
    for (size_t at = local.initialiser.begin; at < local.initialiser.end; at++) {
      const Local *used = local_at(at);
      if (used != nullptr &&
          (used->role == Local::own ||
           std::any_of(used->changes.begin(), used->changes.end(), [&](size_t change) {
             return change >= local.scope.begin && change < local.scope.end;
           })))
        return false;
    }
    return true;
  }

  const Program &program_;
  const Tokens &tokens_;
  const Purity &purity_;
  PhaseOutline &outline_;
};

} // namespace

void assign_roles(const Program &program, const Purity &purity, PhaseOutline &outline) {
  Assigner(program, purity, outline).assign();
}

} // namespace ferry::compiler::cuda
