// Takes a file through the stages, and hands each of its parts to what translates such a part.
#include "compiler/fortran/translate.hpp"

#include "compiler/fortran/claims.hpp"
#include "compiler/fortran/cuda/declarations.hpp"
#include "compiler/fortran/cuda/kernels.hpp"
#include "compiler/fortran/cuda/statements.hpp"
#include "compiler/fortran/directives/dispatch.hpp"
#include "compiler/fortran/directives/libraries.hpp"
#include "compiler/fortran/dumps.hpp"
#include "compiler/fortran/holds/holds.hpp"
#include "compiler/fortran/host_text.hpp"
#include "compiler/fortran/implicit_names.hpp"
#include "compiler/fortran/locality.hpp"
#include "compiler/fortran/mpi_calls.hpp"
#include "compiler/fortran/scope_ends.hpp"
#include "compiler/fortran/select_type.hpp"
#include "compiler/fortran/summary.hpp"
#include "compiler/fortran/waits.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool rewrites_host(const Request &request) {
  return request.mode == Request::translate || request.mode == Request::on_host;
}

// What lies around a statement.
struct Context {
  const Node *parent;
  Scope *scope;
  bool is_in_kernel = false;
  bool is_under_directive = false;  // which lets no statement come before a loop
  bool is_in_kernels_block = false; // a block construct of the user's, within a kernel
  Surroundings data = {};
};

class Translator {
public:
  Translator(const Request &request, const Source &source, const Node &tree, Result &result,
             bool holds)
      : work_(request, source, tree, result), directives_(source, work_),
        rewrites_(rewrites_host(request)), is_cuda_(rewrites_ && request.dialect.cuda),
        has_directives_(rewrites_ && directives_.any()),
        has_claims_(
            is_cuda_ || has_directives_ ||
            (rewrites_ && request.dialect.openacc && uses_declared_data(source, work_.program))),
        holds_(holds) {}

  void visit(Nodes nodes, Context context);
  void finish(const Node &tree);

private:
  struct Export {
    const Procedure *procedure;
    std::vector<Capture> globals;
  };

  bool follows_mpi() const {
    const Dialect &dialect = work_.request.dialect;
    return rewrites_ && (dialect.cuda || dialect.openacc || dialect.openmp_target);
  }
  bool needs_scope(const Node &node) const;
  void visit(const Node &node, Context context);
  bool enter_scope(const Node &node, const Context &context, Scope &scope);
  void rewrite_host_statement(const Node &node, const Context &context);
  bool may_put_off_waits(const Context &context) const;
  void place_loop(const Node &loop, Scope &scope, bool is_queued);
  void offer(const Node &procedure, Scope &scope);

  Work work_;
  Directives directives_;
  bool rewrites_, is_cuda_, has_directives_, has_claims_, holds_;
  std::vector<Export> exports_;
};

// Whether other files' kernels may call it, and can't find it in a module's summary.
bool is_offered(const Node &node, const Node &parent) {
  if (node.kind == Node::separate_procedure) return true;
  const std::optional<Heading> heading =
      node.kind == Node::procedure ? parse_heading(*node.statement) : std::nullopt;
  if (!heading || heading->side == Heading::global) return false;
  return heading->is_bound_to_c
             ? !parent.is_unit() || parent.kind == Node::module || parent.kind == Node::submodule
             : (heading->is_pure || heading->side != Heading::host || is_marked(node)) &&
                   (parent.kind == Node::file || heading->is_separate);
}

bool may_launch(const Node &node) {
  bool found = false;
  for_each_node({&node, 1}, [&](const Node &each) {
    found |= each.kind == Node::concurrent || each.kind == Node::directive;
  });
  return found;
}

bool may_end_in_rewriting(const Node &loop) {
  return may_launch(loop) || (loop.end->text != "continue" && !is_assignment(Cursor(*loop.end)));
}

bool opens_loop(const Node &node) {
  if (node.kind != Node::directive) return false;
  const Directive named = name_directive(*node.statement);
  return !named.is_end && (named.is_loop() || named.words.empty());
}

// Declarations are read only where they may matter.
bool Translator::needs_scope(const Node &node) const {
  if (has_claims_ || work_.request.dump == "names") return true;
  return node.kind == Node::concurrent || keeps_something(node) ||
         (holds_ && node.kind == Node::loop) ||
         (node.kind == Node::other && follows_mpi() && is_mpi_request(*node.statement)) ||
         std::ranges::any_of(node.body, [&](const Node &child) {
           return child.kind != Node::interface && child.kind != Node::type &&
                  (is_offered(child, node) || needs_scope(child));
         });
}

// In CUDA Fortran, the host can read managed and pinned memory without any call.
bool Translator::may_put_off_waits(const Context &context) const {
  return work_.request.mode == Request::translate && !is_cuda_ && context.scope != nullptr &&
         !context.is_in_kernel && !context.is_under_directive && !context.data.is_awaited_later;
}

void Translator::place_loop(const Node &loop, Scope &scope, bool is_queued) {
  Fate fate = fate_at(*loop.statement);
  std::unique_ptr<Plan> plan;
  fate.moved =
      work_.request.mode == Request::translate && attempt(fate, [&] {
        Site site{.nodes = {&loop, 1}, .is_queued = is_queued, .takes_device_addresses = is_cuda_};
        for (const ConcurrentHeader::Index &index : header_of(loop).indices)
          site.bounds.push_back({index.texts[0], index.texts[1], index.texts[2]});
        plan = work_.tried(
            plan_loop(work_.lowering.lower_loop(loop, scope), site, scope, work_.lowering));
        fate.remark = describe(*plan);
      });
  work_.result.fates.push_back(fate);
  if (fate.moved)
    work_.launch(std::move(plan));
  else
    keep_on_host({&loop, 1}, work_.rewriter);
}

void Translator::offer(const Node &procedure, Scope &scope) {
  if (!scope.heading || (!scope.heading->is_pure && !scope.heading->is_bound_to_c &&
                         scope.side() == Heading::host && !scope.marks(procedure.name)))
    return;
  Fate &fate = work_.result.fates.emplace_back(fate_at(*procedure.statement));
  fate.is_loop = false;
  fate.moved = attempt(fate, [&] {
    Export made{&work_.lowering.lower_procedure(procedure, scope.host), {}};
    made.globals = plan_globals(*made.procedure, work_.lowering);
    work_.new_emitter({}).add_export(*made.procedure, made.globals);
    exports_.push_back(std::move(made));
  });
  if (!fate.moved && scope.side() != Heading::host) work_.result.errors.push_back(fate);
}

// False if the host runs nothing within it.
bool Translator::enter_scope(const Node &node, const Context &context, Scope &scope) {
  const Request &request = work_.request;
  if (request.dump == "names") work_.result.dump += dump_names(scope);
  if (is_offered(node, *context.parent) &&
      (request.mode == Request::translate || request.mode == Request::functions))
    offer(node, scope);
  if (!rewrites_ || (!node.is_unit() && node.kind != Node::block)) return true;
  if (is_cuda_) rewrite_cuda_declarations(node, scope, work_);
  if (is_cuda_ && node.is_unit() && scope.side() != Heading::host) {
    translate_device_procedure(node, scope, work_);
    return false;
  }
  work_.require(*node.end, [&] {
    if (has_claims_ && !context.is_in_kernel) claim_at_start(node, scope, work_.rewriter);
    if (!context.is_in_kernel) nullify_at_start(node, scope, work_.rewriter);
    forget_at_end(node, scope, work_.rewriter);
  });
  return true;
}

void Translator::rewrite_host_statement(const Node &node, const Context &context) {
  Scope &scope = *context.scope;
  const Statement &statement = *node.statement;
  if (holds_ && node.kind == Node::loop && !context.is_under_directive &&
      node.end != context.parent->end)
    hold_arrays(node, scope, work_);
  if (node.ends_in_body && (is_cuda_ || may_end_in_rewriting(node)))
    end_with_end_do(node, work_.rewriter);
  if (node.kind == Node::concurrent) return place_loop(node, scope, context.data.is_awaited_later);
  work_.require(statement, [&] {
    if (is_cuda_) rewrite_cuda_statement(node, *context.parent, scope, work_);
    if (scope.dialect.openacc && (node.kind == Node::assignment || node.kind == Node::other) &&
        context.parent->kind != Node::where && context.parent->kind != Node::forall)
      claim_assigned(statement, scope, work_.rewriter);
    if (node.kind != Node::other) return;
    if (has_claims_) rewrite_allocation(statement, scope, work_.rewriter);
    if (follows_mpi()) follow_mpi_requests(statement, scope, work_.rewriter);
  });
}

void Translator::visit(const Node &node, Context context) {
  if (node.kind == Node::interface || node.kind == Node::type) {
    if (has_directives_) directives_.drop_all_in(node);
    return;
  }
  if (!is_offered(node, *context.parent) && !needs_scope(node)) return;
  const Scope *outer = context.scope;
  const bool is_declaration = outer != nullptr && outer->node == context.parent &&
                              &node < context.parent->body.data() + outer->first_action;
  if (rewrites_ && !node.is_unit() && !is_declaration && !context.is_in_kernel)
    rewrite_host_statement(node, context);
  // It would end up in a block of Ferry's, and declare a variable there.
  if (rewrites_ && context.is_in_kernel && !context.is_in_kernels_block && is_data_statement(node))
    work_.require(*node.statement,
                  [] { refuse("data", "move this data statement out of the region or loop"); });
  context.is_in_kernels_block |= context.is_in_kernel && node.kind == Node::block;
  if (node.kind == Node::concurrent) {
    work_.require(*node.statement, [&] {
      rewrite_localities(node, *context.scope, work_.lowering, work_.rewriter);
    });
    context.is_in_kernel = true;
  }
  if (node.is_unit() || node.kind == Node::block || node.kind == Node::associate ||
      node.kind == Node::select_type) {
    Scope &inner = work_.program.scope_of(node, context.scope);
    if (!enter_scope(node, context, inner)) return;
    context.scope = &inner;
  }
  context.parent = &node;
  visit(node.body, context);
  if (rewrites_ && node.is_unit()) name_implicit_variables(node, *context.scope, work_.rewriter);
}

void Translator::visit(Nodes nodes, Context context) {
  Scope *const selecting = context.scope;
  size_t surveyed = 0, awaited = 0; // where the latest stretch ends, and where it waits
  for (size_t k = 0; k < nodes.size(); k++) {
    const Node &node = nodes[k];
    if (context.parent->kind == Node::select_type && node.kind == Node::branch)
      context.scope = &guarded_scope(*node.statement, *selecting);
    Context inner = context;
    inner.is_under_directive |= node.kind != Node::directive && k > 0 && opens_loop(nodes[k - 1]);
    if (k >= surveyed && may_put_off_waits(inner) && may_launch(node)) {
      const Stretch stretch = stretch_at(nodes.subspan(k), *context.scope);
      surveyed = k + stretch.length;
      awaited = k + (stretch.saves_waits ? stretch.to_kernels : 0);
      if (stretch.saves_waits) wait_after(nodes[awaited - 1], work_.rewriter);
    }
    inner.data.is_awaited_later |= k < awaited;
    if (node.kind != Node::directive) {
      visit(node, inner);
    } else if (rewrites_) {
      const size_t last =
          directives_.take(nodes, k, *context.scope, inner.data, inner.is_in_kernel);
      if (name_directive(*node.statement).family != Directive::cuda)
        visit(nodes.subspan(k + 1, last - k), inner);
      k = last;
    }
  }
}

void Translator::finish(const Node &tree) {
  const Dialect &dialect = work_.request.dialect;
  if (rewrites_ && (dialect.openacc || dialect.openmp_target)) redirect_libraries(tree, work_);
  std::set<const Action *> atomic;
  for (const std::unique_ptr<Plan> &plan : work_.plans)
    atomic.insert(plan->atomic.begin(), plan->atomic.end());
  Emitter emitter = work_.new_emitter(std::move(atomic));
  for (const std::unique_ptr<Plan> &plan : work_.plans) emitter.add_kernel(*plan);
  for (const Export &each : exports_) emitter.add_export(*each.procedure, each.globals);
  work_.result.extends_gfortran = is_cuda_ || has_directives_;
  work_.result.device = emitter.finish();
  work_.result.host_text = work_.rewriter.text();
}

// Without a tree, a loop can still be found by its first words, and lent the device's data.
void leave_all(const Request &request, const Source &source, const Fate &cause, Result &result) {
  if (!rewrites_host(request)) return;
  if (request.dialect.cuda || has_device_directives(source, request.dialect))
    return result.errors.push_back(
        {.file = cause.cause_file, .line = cause.cause_line, .remark = cause.remark});
  Rewriter rewriter(source, request.dialect);
  for (const Statement *next = source.statements.data();
       next < source.statements.data() + source.statements.size(); next++) {
    if (next->text.find("concurrent") == std::string::npos) continue;
    Node loop;
    Fate fate = cause;
    fate.file = *next->file;
    fate.line = next->line;
    if (!attempt(fate, [&] { loop = parse_construct(source, *next); })) {
      result.errors.push_back(fate);
    } else if (loop.kind == Node::concurrent) {
      result.fates.push_back(fate);
      keep_on_host({&loop, 1}, rewriter);
      next = loop.end;
    }
  }
  result.host_text = rewriter.text();
}

} // namespace

Result translate_fortran(const Request &request) {
  Result result;
  const Source source(request.file, request.text, request.dialect, request.include_folders);
  result.included = source.included;
  if (request.dump == "statements" || request.dump == "tokens")
    result.dump = dump_statements(source, request.dump == "tokens");
  Node tree;
  if (Fate cause{.file = request.file}; !attempt(cause, [&] { tree = parse_tree(source); })) {
    leave_all(request, source, cause, result);
    return result;
  }
  if (request.dump == "tree") result.dump = dump_tree(tree);
  Dialect summarised = request.dialect;
  summarised.shows_host_code = may_reach_kernels(source, request);
  for (const Node &unit : tree.body)
    if (unit.kind == Node::module || unit.kind == Node::submodule)
      result.summaries.push_back({module_name(unit), write_summary(unit, summarised)});
  if (request.mode == Request::summarise) return result;
  // What is wrong with a file can also surface between its loops.
  Result translated = result;
  Fate cause{.file = request.file, .line = 1, .cause_file = request.file, .cause_line = 1};
  if (attempt(cause, [&] {
        Translator translator(request, source, tree, translated, summarised.shows_host_code);
        translator.visit(tree.body, {&tree, nullptr});
        translator.finish(tree);
      }))
    return translated;
  leave_all(request, source, cause, result);
  return result;
}

} // namespace ferry::compiler::fortran
