#include "compiler/fortran/directives/dispatch.hpp"

#include "compiler/fortran/directives/implied.hpp"
#include "compiler/fortran/directives/region.hpp"
#include "compiler/limits.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool is_ferrys(const Directive &named, const Dialect &dialect) {
  return named.is_for_device() && (named.family != Directive::openmp || dialect.openmp_target);
}

void require_shallow_regions(const Source &source, const Dialect &dialect) {
  int open = 0;
  for (const Statement &statement : source.statements) {
    if (!statement.is_directive()) continue;
    const Directive named = name_directive(statement);
    if (!is_ferrys(named, dialect) || !named.is_block()) continue;
    if ((open += named.is_end ? -1 : 1) > deepest_construct)
      throw PastLimit(*statement.file, statement.line,
                      fmt::format("regions nest more than {} deep", deepest_construct));
  }
}

// Such a program reads on the host what its regions have written, whatever it has mapped.
bool requires_shared_memory(const Statement &statement) {
  const auto says = [&](const char *word) {
    return statement.text.find(word) != std::string::npos;
  };
  return statement.text.starts_with("!$omp") && name_directive(statement).has("requires") &&
         (says("unified_shared_memory") || says("self_maps"));
}

} // namespace

bool has_device_directives(const Source &source, const Dialect &dialect) {
  return std::ranges::any_of(source.statements, [&](const Statement &statement) {
    return statement.is_directive() && is_ferrys(name_directive(statement), dialect);
  });
}

Directives::Directives(const Source &source, Work &work)
    : work_(work), any_(has_device_directives(source, work.request.dialect)) {
  require_shallow_regions(source, work.request.dialect);
  for (const Statement &statement : source.statements)
    if (work.request.mode == Request::translate && work.request.dialect.openmp_target &&
        requires_shared_memory(statement))
      work.require(statement, [] {
        refuse("requires", "a GPU has memory of its own here; remove this directive, and add a "
                           "target update wherever the host uses data that is mapped");
      });
  // Its procedures are those of gfortran's own runtime.
  for (const std::filesystem::path &file : source.included)
    if (file.filename() == "openacc_lib.h" && work.request.mode == Request::translate)
      work.result.errors.push_back({.file = work.request.file,
                                    .line = 1,
                                    .remark = "write `use openacc`, not openacc_lib.h"});
}

// Also removes it.
bool Directives::check(Nodes nodes, size_t at) {
  const Statement &statement = *nodes[at].statement;
  work_.rewriter.remove(statement);
  return work_.require(statement, [&] {
    const Directive named = name_directive(statement);
    // First, so that a faulty clause is not also an error at the end directive.
    if (!named.is_end) matched_ends_.insert(nodes[end_of_directive(nodes, at)].statement);
    const Directive directive = parse_directive(statement);
    if (!named.is_end)
      check_linear(directive, nodes.subspan(at, end_of_directive(nodes, at) - at + 1));
    if (named.is_end && !matched_ends_.contains(&statement))
      refuse("end", "no {} is open here", named.name());
  });
}

// The host's threads also wait for what the file's regions have queued.
void Directives::follow_host_directive(const Directive &named, Nodes nodes, size_t at,
                                       Scope &scope) {
  const bool is_followed = at + 1 < nodes.size();
  if (named.is_loop() && !named.is_end && is_followed && nodes[at + 1].kind == Node::concurrent)
    work_.require(*named.statement, [] {
      refuse("",
             "Ferry runs a do concurrent itself, so no directive of the host's can apply to it");
    });
  if (!any_ || named.family != Directive::openmp) return;
  const bool ends_region = named.is_end && (named.has("parallel") || named.has("taskgroup"));
  if (!ends_region && !named.has("taskwait") && !named.has("barrier")) return;
  work_.rewriter.use(*scope.unit().node, "ferry_directives");
  if (ends_region)
    work_.rewriter.insert_after(*named.statement, {"call ferry_await()"});
  else
    work_.rewriter.insert_before(*named.statement, {"call ferry_await()"});
}

size_t Directives::take(Nodes nodes, size_t at, Scope &scope, Surroundings &data,
                        bool &is_in_kernel) {
  const Statement &statement = *nodes[at].statement;
  const Directive named = name_directive(statement);
  const bool is_own = is_ferrys(named, work_.request.dialect);
  if (!is_own && !(data.is_in_region && named.family == Directive::openmp)) {
    if (!is_in_kernel) follow_host_directive(named, nodes, at, scope);
    return at;
  }
  if (!check(nodes, at) || named.is_end || is_in_kernel) return at;
  size_t last = at;
  work_.require(statement, [&] {
    const Directive directive = parse_in_place(nodes, at, scope, work_.lowering);
    if (!directive.is_compute() && !directive.is_block())
      return run_directive(directive, scope, work_);
    last = end_of_directive(nodes, at);
    const Nodes region = nodes.subspan(at, last - at + 1);
    if (directive.is_compute()) {
      is_in_kernel = data.is_in_region = true;
      if (directive.family == Directive::cuda) work_.rewriter.remove(*region.back().statement);
      return Region(directive, region, data, scope, work_).translate();
    }
    open_data_region(directive, region, scope, work_);
    data = data.within(directive, scope);
  });
  return last;
}

void Directives::drop_all_in(const Node &node) {
  for (size_t k = 0; k < node.body.size(); k++) {
    const Node &child = node.body[k];
    if (child.kind == Node::directive &&
        is_ferrys(name_directive(*child.statement), work_.request.dialect))
      check(node.body, k);
    drop_all_in(child);
  }
}

} // namespace ferry::compiler::fortran
