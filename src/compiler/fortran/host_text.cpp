#include "compiler/fortran/host_text.hpp"

#include "compiler/fortran/hoisting.hpp"
#include "compiler/fortran/slots.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

using Statements = Rewriter::Statements;

constexpr const char *inquiries[] = {"lbound",    "ubound",     "present",
                                     "allocated", "associated", "storage_size"};

// All are pure, so that they can be called wherever a loop can stand. A dummy `ferry_any` takes any
// variable; as a target it tells gfortran that the address may be kept.
Statements interface_of(const std::string &name, const std::string &c_name,
                        const std::string &any_intent = "", const std::string &integer = "") {
  const std::string dummies = std::string(any_intent.empty() ? "" : "ferry_any, ") +
                              (integer.empty() ? "" : "ferry_number");
  Statements body = {
      fmt::format("pure subroutine {}({}) bind(c, name='{}')", name, dummies, c_name)};
  if (!integer.empty())
    body += {"use, intrinsic :: iso_c_binding, only: c_int64_t", "integer(c_int64_t), " + integer};
  if (!any_intent.empty())
    body += {fmt::format("type(*), intent({}), target :: ferry_any", any_intent),
             "!GCC$ ATTRIBUTES NO_ARG_CHECK :: ferry_any"};
  return body += {"end subroutine"};
}

Statements interface_of(const std::string &name) { return interface_of(name, name); }

std::string slot(size_t number) { return fmt::format("ferry_slots({})", number); }

// Conditions, in the order in which they may be tested, under which a designator names something.
void add_conditions(const Expr &part, const std::string &text, Statements &conditions) {
  if (part.kind != Expr::variable)
    add_conditions(*part.operands[0], source_text(*part.operands[0]), conditions);
  for (size_t d = 1; part.kind == Expr::element && d < part.operands.size(); d++) {
    const std::string array = source_text(*part.operands[0]),
                      subscript = source_text(*part.operands[d]);
    conditions.push_back(fmt::format("{} >= lbound({}, {}, 8)", subscript, array, d));
    if (d + 1 < part.operands.size() || !part.operands[0]->target->is_open_ended)
      conditions.push_back(fmt::format("{} <= ubound({}, {}, 8)", subscript, array, d));
  }
  if (part.target == nullptr) return;
  if (part.target->is_optional) conditions.push_back("present(" + text + ')');
  if (part.target->is_allocatable) conditions.push_back("allocated(" + text + ')');
  if (part.target->is_pointer) conditions.push_back("associated(" + text + ')');
}

// gfortran passes such a variable to no type(*) dummy.
bool is_object(const Type &type) {
  bool has_procedures = type.is_polymorphic;
  for (const Record *each = type.record; each != nullptr; each = each->parent)
    has_procedures =
        has_procedures || each->definition->has_finalizer || !each->definition->bindings.empty();
  return has_procedures;
}

Statements described(const Capture &capture, size_t first) {
  const Variable &variable = *capture.variable;
  const std::string &name = capture.host_name;
  const size_t rank = variable.bounds.size(), lower = first + 2, upper = lower + rank;
  Statements conditions, text, at;
  add_conditions(variable.designator != nullptr ? *variable.designator : *make_variable(variable),
                 name, conditions);
  for (const std::string &condition : conditions)
    text.push_back(fmt::format("if ({}) then", condition));
  text.push_back(slot(first) + " = 1_8");
  std::string has_elements = ".true.";
  for (size_t d = 0; d < rank; d++) {
    const bool has_no_end = variable.shape == Variable::assumed_size && d + 1 == rank;
    text +=
        {fmt::format("{} = lbound({}, {}, 8)", at.emplace_back(slot(lower + d)), name, d + 1),
         fmt::format("{} = {}", slot(upper + d),
                     has_no_end ? slot(lower + d) : fmt::format("ubound({}, {}, 8)", name, d + 1))};
    has_elements += fmt::format(" .and. {} >= {}", slot(upper + d), slot(lower + d));
  }
  const auto element = [&] {
    return rank == 0 ? name : fmt::format("{}({})", name, fmt::join(at, ", "));
  };
  const auto note = [&](size_t into) {
    return fmt::format("call {}({}, {})",
                       is_object(variable.type) ? "ferry_note_object" : "ferry_note_address",
                       element(), slot(into));
  };
  const std::string if_any = rank == 0 ? "" : fmt::format("if ({}) ", has_elements);
  // gfortran 12 fails on the storage size of a whole polymorphic array that is allocatable.
  if (const bool varies = variable.type.is_polymorphic; variable.type.record != nullptr)
    text.push_back(fmt::format("{}{} = storage_size({}, 8)", varies ? if_any : "",
                               slot(first + slots_for(capture) - 1), varies ? element() : name));
  text.push_back(if_any + note(first + 1));
  for (size_t d = 0; d < rank && may_be_strided(variable); d++) {
    const Override<std::string> next(at[d], at[d] + " + 1_8");
    text.push_back(fmt::format("if ({} /= 0_8 .and. {} > {}) {}", slot(first + 1), slot(upper + d),
                               slot(lower + d), note(upper + rank + d)));
  }
  return text += Statements(conditions.size(), "end if");
}

// gfortran vectorises a do concurrent whatever its iterations do to each other, unless it has a
// call.
void keep_in_order(Nodes nodes, Rewriter &rewriter) {
  for_each_node(nodes, [&](const Node &node) {
    if (node.kind == Node::concurrent)
      rewriter.insert_after(*node.statement, {"call ferry_stay_in_order()"});
  });
}

// An array comes after its size.
Statements replayed(const Action &print) {
  Statements declarations = {"block"}, taking, items;
  for (const ExprPtr &item : print.operands) {
    const std::string name = items.emplace_back(
        item->kind == Expr::text ? item->name : fmt::format("ferry_item_{}", items.size()));
    if (item->kind == Expr::text) continue;
    const bool is_array = item->rank > 0;
    declarations.push_back(fmt::format(
        fmt::runtime(is_array ? "{}, allocatable :: {}(:)" : "{} :: {}"), item->type.name(), name));
    if (is_array)
      taking += {"call ferry_take_item(ferry_slots(0), 8_8)",
                 fmt::format("allocate ({}(ferry_slots(0)))", name)};
    taking.push_back(fmt::format("call ferry_take_item({}, {}_8{})", name, bytes_of(item->type),
                                 is_array ? "*ferry_slots(0)" : ""));
  }
  declarations += taking;
  const char *comma = print.text.starts_with("print") && !items.empty() ? ", " : " ";
  return declarations +=
         {fmt::format("{}{}{}", print.text, comma, fmt::join(items, ", ")), "end block"};
}

// Opens a block, and leaves an if open for when no kernel has run.
Statements launching(const Plan &plan, const std::string &launcher) {
  Statements captures;
  size_t next = first_capture_slot(plan);
  for (const Capture &capture : plan.captures) {
    if (!capture.host_name.empty()) captures += described(capture, next);
    next += slots_for(capture);
  }
  Statements text = {"block", "interface"};
  text += interface_of("ferry_launch", launcher, "", "intent(inout) :: ferry_number(*)");
  for (const char *name : {"ferry_end_host_loop", "ferry_stay_in_order"})
    text += interface_of(name);
  if (!plan.site.condition.empty() || plan.site.borrows_for_bounds)
    (text += interface_of("ferry_begin_host_loop")) += interface_of("ferry_lend_all");
  if (!captures.empty()) text += address_interface();
  if (std::ranges::any_of(plan.captures,
                          [](const Capture &each) { return is_object(each.variable->type); }))
    text += {"pure subroutine ferry_note_object(ferry_any, ferry_number)",
             "class(*), intent(in), target :: ferry_any", "integer(8), intent(out) :: ferry_number",
             "end subroutine"};
  if (!plan.prints.empty()) {
    text +=
        interface_of("ferry_next_record", "ferry_next_record", "", "intent(out) :: ferry_number");
    text +=
        interface_of("ferry_take_item", "ferry_take_item", "inout", "intent(in) :: ferry_number");
  }
  text += {"end interface", fmt::format("integer(8) :: ferry_slots(0:{})", next - 1),
           "ferry_slots = 0_8"};
  if (plan.site.borrows_for_bounds)
    text += {"call ferry_begin_host_loop()", "call ferry_lend_all()"};
  for (size_t k = 0; k < 3 * plan.site.bounds.size(); k++) {
    const std::string &bound = plan.site.bounds[k / 3][k % 3];
    text.push_back(fmt::format("{} = {}", slot(k + 1), bound.empty() ? "1_8" : bound));
  }
  if (plan.site.borrows_for_bounds) text.emplace_back("call ferry_end_host_loop()");
  text.emplace_back("block");
  for (const std::string name : inquiries)
    if (std::ranges::any_of(captures, [&](const std::string &each) {
          return each.find(' ' + name + '(') != std::string::npos ||
                 each.starts_with("if (" + name + '(');
        }))
      text.push_back("intrinsic :: " + name);
  text += captures;
  text.emplace_back("end block");
  if (plan.site.condition.empty())
    text.emplace_back("call ferry_launch(ferry_slots)");
  else
    text += {"if (" + plan.site.condition + ") then", "call ferry_launch(ferry_slots)", "else",
             "call ferry_begin_host_loop()", "end if"};
  text.emplace_back("if (ferry_slots(0) == 0_8) then");
  if (!plan.site.objection.empty())
    text.push_back(fmt::format("error stop \"Ferry: {}\"", plan.site.objection));
  return text;
}

// Closes them, after printing what the kernel has.
Statements finishing(const Plan &plan) {
  Statements text;
  if (!plan.prints.empty()) {
    text += {"else if (ferry_slots(0) == 2_8) then", "do", "call ferry_next_record(ferry_slots(0))",
             "select case (ferry_slots(0))"};
    for (const Action *print : plan.prints)
      (text += {fmt::format("case ({}_8)", print->number)}) += replayed(*print);
    text += {"case default", "exit", "end select", "end do"};
  }
  text.emplace_back("end if");
  if (const Site &site = plan.site; !site.final_index.empty()) {
    std::string value = fmt::format("{} + {}*{}", slot(1), slot(2), slot(3));
    if (site.final_kind != 0) value = fmt::format("int({}, {})", value, site.final_kind);
    text += {fmt::format("{1} = ({1} - {0} + {2})/{2}", slot(1), slot(2), slot(3)),
             fmt::format("if ({0} < 0_8) {0} = 0_8", slot(2)),
             fmt::format("if (ferry_slots(0) /= 0_8) {} = {}", site.final_index, value)};
  }
  return text += {"end block"};
}

void enclose(Nodes nodes, Statements before, const Statements &after, Rewriter &rewriter) {
  before[0].insert(0, rewriter.take_label(*nodes.front().statement));
  rewriter.insert_before(rewriter.with_directives(*nodes.front().statement), before);
  rewriter.insert_after(last_statement(nodes.back()), after);
  keep_in_order(nodes, rewriter);
}

} // namespace

void check_names(const Plan &plan) {
  for (const Capture &capture : plan.captures) {
    const Statement text{.text = capture.host_name};
    for (Cursor cursor(text); !cursor.at_end();)
      if (const std::string_view name = cursor.next().text; name == "%")
        cursor.next();
      else if (std::ranges::count(inquiries, name) > 0)
        refuse(name, "the variable '{}' hides an intrinsic that Ferry needs here; rename it", name);
  }
}

Statements call_of_runtime(const std::string &name) {
  Statements text = {"block", "interface"};
  return (text += interface_of(name)) += {"end interface", "call " + name + "()", "end block"};
}

Statements address_interface() {
  return interface_of("ferry_note_address", "ferry_note_address", "in",
                      "intent(out) :: ferry_number");
}

void launch_in_place_of(const Plan &plan, const std::string &launcher, Rewriter &rewriter) {
  Statements after = {"call ferry_end_host_loop()"};
  enclose(plan.site.nodes, launching(plan, launcher), after += finishing(plan), rewriter);
}

Statements launch_alone(const Plan &plan, const std::string &launcher) {
  Statements text = launching(plan, launcher);
  text.push_back("error stop " + place_of(*plan.statement) + " // ': this kernel could not run'");
  return text += finishing(plan);
}

void end_with_end_do(const Node &loop, Rewriter &rewriter) {
  const Statement &statement = *loop.statement;
  if (loop.kind != Node::loop || !loop.ends_in_body ||
      rewriter.text_of(statement) != statement.text)
    return;
  if (const Node &last = loop.body.back(); last.end == nullptr && loop.end->text == "continue")
    return;
  rewriter.replace(statement, fmt::format("{}{}do {}", loop.name, loop.name.empty() ? "" : ": ",
                                          loop.cursor().rest()));
  rewriter.insert_after(*loop.end, {"end do " + loop.name});
}

void keep_on_host(Nodes nodes, Rewriter &rewriter, const std::string &condition) {
  Statements text = {"block", "interface"};
  for (const char *name :
       {"ferry_begin_host_loop", "ferry_lend_all", "ferry_stay_in_order", "ferry_end_host_loop"})
    text += interface_of(name);
  text += {"end interface", "call ferry_begin_host_loop()",
           (condition.empty() ? "" : "if (" + condition + ") ") + "call ferry_lend_all()"};
  enclose(nodes, text, {"call ferry_end_host_loop()", "end block"}, rewriter);
}

} // namespace ferry::compiler::fortran
