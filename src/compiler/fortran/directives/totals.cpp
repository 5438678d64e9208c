#include "compiler/fortran/directives/totals.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/directives/implied.hpp"

namespace ferry::compiler::fortran {

Shadows totals_of(const Directive &directive, Nodes nodes, Scope &scope, Shadow::Start start) {
  Shadows totals;
  for (const auto &[name, operation] : restarted_reductions(directive, nodes)) {
    const Symbol *symbol = variable_named(scope, name);
    if (symbol == nullptr) continue;
    if (!symbol->dimensions.empty() || symbol->is_pointer || symbol->is_allocatable ||
        symbol->is_optional || symbol->is_associate_name)
      refuse(name,
             "Ferry can reduce '{}' only if the construct just updates it; set it before the "
             "construct",
             name);
    totals[name] = {symbol, start, true, operation};
  }
  return totals;
}

void InnerTotals::find(Nodes nodes, Scope &scope) {
  for (size_t k = 0; k < nodes.size(); k++) {
    const Node &node = nodes[k];
    if (node.kind != Node::directive) {
      const bool declares = node.kind == Node::block || node.kind == Node::associate;
      find(node.body, declares ? work_.program.scope_of(node, &scope) : scope);
      continue;
    }
    const Directive named = name_directive(*node.statement);
    if (named.is_end || !named.is_block()) continue;
    const Nodes construct = nodes.subspan(k, end_of_directive(nodes, k) - k + 1);
    const Directive directive = parse_directive(*node.statement);
    try {
      Shadows totals = totals_of(directive, construct, scope, Shadow::from_host);
      if (!totals.empty()) constructs_.push_back({construct, &scope, std::move(totals)});
    } catch (const Refusal &refusal) {
      objection_ = refusal.reason;
    }
  }
}

void InnerTotals::write() const {
  for (const Construct &construct : constructs_)
    enclose_in_shadows(construct.nodes, construct.totals, "", *construct.scope, work_);
}

} // namespace ferry::compiler::fortran
