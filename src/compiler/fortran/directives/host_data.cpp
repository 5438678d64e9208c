#include "compiler/fortran/directives/host_data.hpp"

#include "compiler/fortran/device_pointers.hpp"
#include "compiler/fortran/directives/data.hpp"
#include "compiler/fortran/mpi_calls.hpp"

namespace ferry::compiler::fortran {
namespace {

// The host's own statements. A kernel finds the device's copy by the host's address anyway.
void for_each_host_statement(Nodes nodes, const std::function<void(const Statement &)> &visit) {
  for (size_t k = 0; k < nodes.size(); k++) {
    if (nodes[k].kind != Node::directive) {
      visit(*nodes[k].statement);
      for_each_host_statement(nodes[k].body, visit);
    } else if (const Directive named = name_directive(*nodes[k].statement);
               named.is_compute() && !named.is_end) {
      k = end_of_directive(nodes, k);
    }
  }
}

} // namespace

void use_device_addresses(const Directive &directive, Nodes nodes, Scope &scope, Work &work) {
  std::set<std::string> on_host, for_mpi;
  bool has_late_receive = false;
  for_each_host_statement(nodes, [&](const Statement &statement) {
    const std::string routine = mpi_routine_of(statement);
    has_late_receive |= !has_no_late_receive(routine);
    for (const std::string &name : names_in(statement)) {
      on_host.insert(name);
      if (!routine.empty()) for_mpi.insert(name);
    }
  });
  const Statement &where = *directive.statement;
  const bool if_present =
      directive.find("if_present") != nullptr || directive.family == Directive::openmp;
  const std::string condition = condition_of(directive);
  DevicePointers pointers;
  Texts associations;
  for (const Clause &clause : directive.clauses) {
    if (!clause.name.starts_with("use_device")) continue;
    for (const std::string &item : items_of(clause, scope)) {
      const std::string name = root_name(item);
      const std::optional<Designator> data = designator_of(name, scope);
      if (!data || item.find('%') != std::string::npos)
        refuse(name, "{} takes only variables whose declarations Ferry can see, and no components",
               clause.name);
      if (!on_host.contains(name) || data->is_on_device()) continue;
      if (clause.name == "use_device_ptr" && data->last->type.name == "c_ptr") {
        associations.push_back(fmt::format("{0} => ferry_mapped_address({0}, logical({1}, 4))",
                                           name, condition.empty() ? ".true." : condition));
        continue;
      }
      std::string address = device_address(*data, for_mpi.contains(name), if_present, where);
      if (!condition.empty())
        address = fmt::format("ferry_address_if(logical({}, 4), {}", condition,
                              address.substr(address.find('(') + 1));
      associations.push_back(name + " => " + pointers.add(*data, address, where, scope, work));
    }
  }
  if (associations.empty()) return;
  Rewriter::Statements text = pointers.opening();
  if (!for_mpi.empty() && !has_late_receive) text.emplace_back("call ferry_no_late_receives()");
  work.rewriter.insert_before(where, text += {"associate (" + listed(associations) + ')'});
  work.rewriter.insert_after(*nodes.back().statement, {"end associate", "end block"});
}

} // namespace ferry::compiler::fortran
