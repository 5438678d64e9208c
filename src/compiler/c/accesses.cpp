#include "compiler/c/accesses.hpp"

#include "compiler/c/constants.hpp"
#include "compiler/c/library.hpp"

#include <set>

namespace ferry::compiler::c {
namespace {

// One whose body is part of this file's device text.
bool is_readable(const Symbol *callee) {
  return callee != nullptr && !callee->definition.empty() &&
         (callee->is_device_function || callee->is_inline) && library_function(*callee).empty();
}

bool has_part(const TypeRef &whole, const Record *part) {
  const Record *record = element_of(whole)->record;
  return record == part ||
         (record != nullptr && std::ranges::any_of(record->members, [&](const Member &member) {
            return has_part(member.type, part);
          }));
}

// As memchr does. Where this is wrong about a function of the user's, may_hand_back sees it.
bool may_return_it(const Expr &call, const Expr &pointer) {
  if (!call.type->is(Kind::pointer)) return false;
  const TypeRef &given = pointer.type->target, &returned = call.type->target;
  if (is_readable(callee_of(call)) && given->is_const && !returned->is_const) return false;
  return returned->record == nullptr || has_part(given, returned->record);
}

// Each step goes from an expression to the one that holds it.
class Tracer {
public:
  explicit Tracer(const Names &names) : names_(names) {}

  void variable(const Symbol &symbol) {
    for (const Expr *name : names_)
      if (name->symbol == &symbol) place(*name);
  }

  void holder(const Symbol &symbol) {
    if (!holders_.insert(&symbol).second) return;
    for (const Expr *name : names_) {
      if (name->symbol != &symbol) continue;
      const Expr *user = name->parent;
      if (user != nullptr && user->op == Op::address)
        found.push_back({Access::escaped, user, nullptr});
      else if (!is_changed(*name))
        address(*name);
      else if (user->text != "=")
        address(*user);
    }
  }

  std::vector<Access> found;

private:
  static bool is_changed(const Expr &lvalue) {
    const Expr *user = lvalue.parent;
    return user != nullptr && (user->op == Op::prefix || user->op == Op::postfix ||
                               (user->op == Op::assign && user->operands[0] == &lvalue));
  }

  void place(const Expr &lvalue) {
    const Expr *user = lvalue.parent;
    if (user != nullptr && (user->op == Op::member || user->op == Op::part))
      place(*user);
    else if (user != nullptr && (user->op == Op::decay || user->op == Op::address))
      address(*user);
    else
      found.push_back({is_changed(lvalue) ? Access::write : Access::read, &lvalue, user});
  }

  void stored(const Expr &pointer, const Symbol *variable) {
    if (variable != nullptr && variable->is_automatic())
      holder(*variable);
    else
      found.push_back({Access::escaped, &pointer, nullptr});
  }

  // A test of alignment, or for null, can't lead back to the memory.
  static bool is_only_tested(const Expr &cast) {
    const Expr *user = cast.parent;
    while (user != nullptr && user->op == Op::cast) user = user->parent;
    return cast.type->is(Kind::void_) || cast.type->is(Kind::bool_) ||
           (user != nullptr &&
            (user->is(Op::binary, "%") || (user->is(Op::binary, "&") && leaves_no_address(*user))));
  }

  // Unlike p & ~7, which rounds one down.
  static bool leaves_no_address(const Expr &masked) {
    constexpr uint64_t widest_alignment = 1 << 21;
    const auto is_low = [](const Expr *mask) {
      return static_cast<uint64_t>(integer_value(*mask).value_or(-1)) < widest_alignment;
    };
    return std::ranges::any_of(masked.operands, is_low) ||
           (masked.parent != nullptr
                ? is_one_of(masked.parent->text, {"==", "!=", "!", "&&", "||"})
                : masked.statement != nullptr && masked.statement->form == Statement::if_);
  }

  void address(const Expr &pointer) {
    if (pointer.parent == nullptr) {
      if (pointer.statement == nullptr || pointer.statement->form == Statement::return_)
        stored(pointer, pointer.initializes);
      return;
    }
    const Expr &user = *pointer.parent;
    const bool gives_pointer = user.type->is(Kind::pointer);
    switch (user.op) {
    case Op::deref:
    case Op::index: return place(user);
    case Op::atomic: return found.push_back({Access::atomic, &pointer, &user});
    case Op::foreign: return stored(pointer, nullptr);
    case Op::assign: stored(pointer, user[0].symbol); return address(user);
    case Op::call:
      found.push_back({Access::passed, &pointer, &user});
      if (may_return_it(user, pointer)) address(user);
      return;
    case Op::cast:
      if (!gives_pointer && !is_only_tested(user)) stored(pointer, nullptr);
      break;
    case Op::comma:
    case Op::conditional:
      if (user.operands[0] == &pointer && (user.op == Op::comma || user.operands.size() == 3))
        return;
      break;
    default: break;
    }
    if (gives_pointer) address(user);
  }

  const Names &names_;
  std::set<const Symbol *> holders_;
};

// What the callee does with an address that it is passed, if that can be seen. Nothing, if its
// parameter has been followed before.
std::optional<std::vector<Access>> within_callee(const Access &access, Parser &parser,
                                                 std::set<const Symbol *> &followed) {
  const Symbol *callee = access.way == Access::passed ? callee_of(*access.by) : nullptr;
  if (!is_readable(callee)) return std::nullopt;
  const auto &arguments = access.by->operands;
  const size_t position = std::ranges::find(arguments, access.what) - arguments.begin() - 1;
  if (position >= callee->type->parameters.size()) return std::nullopt;
  const Symbol &parameter = *callee->type->parameters[position];
  if (!followed.insert(&parameter).second) return std::vector<Access>();
  return accesses_through(parameter, parser.names_in(parser.definition_of(*callee).range()));
}

bool may_write(const Access &access, Parser &parser, std::set<const Symbol *> &followed) {
  if (access.way != Access::passed && access.way != Access::escaped)
    return access.way != Access::read;
  if (const auto inner = within_callee(access, parser, followed))
    return std::ranges::any_of(
        *inner, [&](const Access &each) { return may_write(each, parser, followed); });
  const Symbol *callee = access.way == Access::passed ? callee_of(*access.by) : nullptr;
  return !access.what->type->target->is_const &&
         (callee == nullptr || callee->name != "printf" || library_function(*callee).empty());
}

bool escapes(const Access &access, Parser &parser, std::set<const Symbol *> &followed) {
  if (const auto inner = within_callee(access, parser, followed))
    return std::ranges::any_of(*inner,
                               [&](const Access &each) { return escapes(each, parser, followed); });
  return access.way == Access::escaped;
}

} // namespace

std::vector<Access> accesses_to(const Symbol &variable, const Names &names) {
  Tracer tracer(names);
  tracer.variable(variable);
  return tracer.found;
}

std::vector<Access> accesses_through(const Symbol &pointer, const Names &names) {
  Tracer tracer(names);
  tracer.holder(pointer);
  return tracer.found;
}

bool may_write(const Access &access, Parser &parser) {
  std::set<const Symbol *> followed;
  return may_write(access, parser, followed);
}

bool may_hand_back(const Access &passed, Parser &parser) {
  const Expr &call = *passed.by;
  const auto takes_an_address = [](const Expr *argument) {
    const Type &type = *argument->type;
    return type.is(Kind::pointer) && !type.target->is_const && holds(*type.target, Kind::pointer);
  };
  const bool has_way = (holds(*call.type, Kind::pointer) && !may_return_it(call, *passed.what)) ||
                       std::ranges::any_of(call.operands, takes_an_address);
  std::set<const Symbol *> followed;
  return has_way && escapes(passed, parser, followed);
}

Names serial_names(const Function &kernel, const Parser &parser) {
  Names names = parser.names_in(kernel.range());
  for (const Loop &loop : kernel.loops)
    std::erase_if(names, [&](const Expr *name) { return contains(loop.replaced, name->token); });
  return names;
}

} // namespace ferry::compiler::c
