// How each of the host's variables gets into a kernel, and back. In the launcher and in the kernel
// alike, it ends up under its own name. `values` is a struct that the kernel gets a copy of.
#include "compiler/fortran/emitter.hpp"
#include "compiler/fortran/slots.hpp"
#include "compiler/fortran/traffic.hpp"

#include <ferry/loops.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

const char *access_of(const Capture &capture) {
  if (!capture.is_written) return "FERRY_ACCESS_READ";
  if (capture.is_overwritten) return "FERRY_ACCESS_OVERWRITE";
  return capture.is_read ? "FERRY_ACCESS_UPDATE" : "FERRY_ACCESS_WRITE";
}

int runtime_type(const Type &type) {
  if (type.base == Base::real) return type.kind == 4 ? FERRY_FLOAT : FERRY_DOUBLE;
  if (type.base == Base::complex)
    return type.kind == 4 ? FERRY_COMPLEX_FLOAT : FERRY_COMPLEX_DOUBLE;
  return type.kind == 1   ? FERRY_INT8
         : type.kind == 2 ? FERRY_INT16
         : type.kind == 4 ? FERRY_INT32
                          : FERRY_INT64;
}

bool has_constant_bounds(const Variable &array) {
  return array.shape == Variable::explicit_shape && !array.is_optional &&
         !array.type.is_polymorphic &&
         std::ranges::all_of(array.bounds, [](const Variable::Bounds &each) {
           return integer_value(each.lower) && integer_value(each.upper);
         });
}

// Whether the extremes of the last subscript's span are surely used.
bool is_sure(const Atoms &atoms, const Access &access, size_t d) {
  const auto is_fixed = [&](int atom) {
    return atoms[atom].kind == Atom::index ||
           (atoms[atom].low && atoms[atom].high && atoms.expression(*atoms[atom].low) &&
            atoms.expression(*atoms[atom].high));
  };
  std::set<int> seen;
  for (const auto &[product, factor] : access.box[d].high.terms())
    for (const int atom : product)
      if (atoms[atom].kind != Atom::invariant && (!is_fixed(atom) || !seen.insert(atom).second))
        return false;
  return !access.is_conditional && std::ranges::all_of(access.counters, is_fixed);
}

} // namespace

// Declares NAME_address for a scalar, or NAME for an array. Returns the size of an element.
std::string Emitter::locate(const Capture &capture, size_t slot, Passing &passing) {
  const Variable &variable = *capture.variable;
  const std::string name = name_of(variable), type = spelled(variable.type);
  std::string bytes = std::to_string(bytes_of(variable.type)), place;
  if (capture.host_name.empty()) {
    const std::string symbol = fresh();
    launchers_ +=
        fmt::format("extern \"C\" [[gnu::weak]] char {}_{}[] __asm__({});\n",
                    settings_.module_symbol, symbol, string_literal(capture.linkage.symbol));
    passing.symbol_checks += fmt::format(
        "  if ({}_{} == nullptr) return {};\n", settings_.module_symbol, symbol,
        string_literal(fmt::format("'{}' is hidden in another library", variable.name)));
    place = fmt::format("({}_{} + {})", settings_.module_symbol, symbol, capture.linkage.offset);
    place = variable.shape == Variable::deferred
                ? fmt::format("((Descriptor<{}, {}> *){})->view({})", type, variable.rank(), place,
                              variable.is_pointer)
            : variable.rank() > 0
                ? fmt::format("bounded(({} *){}, {})", type, place, bounds_of(variable))
            : variable.is_indirect() ? fmt::format("*({} **){}", type, place)
                                     : fmt::format("({} *){}", type, place);
  } else {
    place = variable.rank() == 0 ? fmt::format("({} *)slots[{}]", type, slot + 1)
                                 : fmt::format("from_slots<{}, {}>(slots + {}, {}){}", type,
                                               variable.rank(), slot, !may_be_strided(variable),
                                               variable.is_open_ended ? ".open_ended()" : "");
    const std::string actual = fmt::format("slots[{}] / 8", slot + slots_for(capture) - 1);
    if (variable.type.is_polymorphic)
      bytes = actual;
    else if (variable.type.record != nullptr)
      passing.symbol_checks +=
          fmt::format("  if (slots[{}] != 0 && {} != {}) return {};\n", slot, actual, bytes,
                      string_literal(fmt::format("gfortran lays '{}' out otherwise than Ferry does",
                                                 variable.name)));
  }
  passing.host_setup +=
      fmt::format("  const auto {}{} = {};\n", name, variable.rank() == 0 ? "_address" : "", place);
  passing.host_setup += claim(variable, name + (variable.rank() == 0 ? "_address" : ".data"));
  return bytes;
}

// A Span that holds all values of a polynomial, or "" if the launcher can't tell.
std::string Emitter::span(const Plan &plan, const Polynomial &value) {
  const Atoms &atoms = plan.iteration.atoms;
  if (const ExprPtr known = atoms.expression(value)) return fmt::format("Span({})", scalar(known));
  Texts terms;
  for (const auto &[product, factor] : value.terms()) {
    std::string &term = terms.emplace_back(fmt::format("Span({}L)", factor));
    for (const int number : product) {
      const Atom &atom = atoms[number];
      const auto index = std::ranges::find(plan.indices, number, &ParallelIndex::atom);
      if (atom.kind == Atom::index) {
        const std::string first = index->has_unit_step() ? name_of(*index->first) : "0";
        term += fmt::format(" * Span({0}, {0} + {1} - 1)", first, name_of(*index->count));
      } else if (atom.kind == Atom::invariant && atom.expr != nullptr) {
        term += fmt::format(" * Span({})", scalar(atom.expr));
      } else {
        const std::string low = atom.low ? span(plan, *atom.low) : "",
                          high = atom.high ? span(plan, *atom.high) : "";
        if (low.empty() || high.empty() || low.size() + high.size() > 2000) return {};
        term += fmt::format(" * Span({}.low, {}.high)", low, high);
      }
    }
  }
  return fmt::format("({})", fmt::join(terms, " + "));
}

// Declares NAME_hull, the part of an array that is touched. Returns a C++ condition that holds if
// that part has no known end.
std::string Emitter::hull(const Plan *plan, const Capture &capture, Passing &passing) {
  const Variable &array = *capture.variable;
  const std::string name = name_of(array);
  const size_t rank = array.bounds.size();
  const std::string everything =
      fmt::format("{}_hull.add({});", name, listed(Texts(rank, "Span::all()")));
  std::set<std::string> additions;
  std::vector<Access> accesses;
  if (plan == nullptr || plan->procedure != nullptr || plan->hides_subscripts ||
      capture.role != Capture::shared)
    additions.insert(everything);
  else
    for (const auto *all : {&plan->iteration.accesses, &plan->iteration.reached})
      std::ranges::copy(all->at(&array), std::back_inserter(accesses));
  for (const Access &access : accesses) {
    Texts spans;
    for (size_t d = 0; d < rank; d++) {
      const bool is_told = (!access.is_reshaped || rank == 1) && !access.box[d].is_whole();
      const std::string low = is_told ? span(*plan, access.box[d].low) : "",
                        high = is_told ? span(*plan, access.box[d].high) : "";
      spans.push_back(low.empty() || high.empty() ? "Span::all()"
                      : low == high               ? low
                                    : fmt::format("Span({}.low, {}.high)", low, high));
    }
    additions.insert(fmt::format("{}_hull.add({});", name, listed(spans)));
    if (!array.is_open_ended || spans.back() == "Span::all()" ||
        !is_sure(plan->iteration.atoms, access, rank - 1))
      continue;
    std::string runs = "true";
    for (const int counter : access.counters)
      runs += fmt::format(" && {}.low <= {}.low", span(*plan, *plan->iteration.atoms[counter].low),
                          span(*plan, *plan->iteration.atoms[counter].high));
    additions.insert(fmt::format("if ({}) {}_sure.add({});", runs, name, listed(spans)));
  }
  if (additions.contains(everything) && !array.is_open_ended) additions = {everything};
  passing.host_uses += fmt::format("  Hull<{0}> {1}_hull, {1}_sure;\n  {2}\n", rank, name,
                                   fmt::join(additions, "\n  "));
  return array.is_open_ended ? fmt::format("{0}_hull.goes_past({0}_sure)", name) : "false";
}

void Emitter::pass_scalar(const Capture &capture, const std::string &bytes,
                          const std::string &components, Passing &passing) {
  const Variable &variable = *capture.variable;
  const std::string name = name_of(variable), type = spelled(variable.type),
                    label = string_literal(variable.name);
  const bool is_own = capture.role == Capture::own,
             has_value = capture.role == Capture::value || capture.starts_as_host;
  if (has_value) {
    passing.values += fmt::format("  {} {};\n", type, name);
    passing.host_setup += fmt::format("  const auto {0} = values.{0} = {1}value_at({0}_address);\n",
                                      name, capture.is_hosts_value ? "hosts_" : "");
  }
  // The launcher may need it for bounds.
  if (!has_value && !capture.is_written && variable.type.base == Base::integer &&
      frame_.plan != nullptr && frame_.plan->procedure == nullptr)
    passing.host_setup += fmt::format("  const auto {0} = value_at({0}_address);\n", name);
  if (capture.role == Capture::shared || capture.outcome == Capture::last) {
    passing.pointers.emplace_back((capture.is_written ? "" : "const ") + type, name + "_data");
    passing.host_uses += fmt::format(
        "  use_scalar(uses[{}], {}, {}_address, {}, {}, {});\n", passing.uses++, label, name, bytes,
        is_own && variable.type.record == nullptr ? "FERRY_ACCESS_OVERWRITE" : access_of(capture),
        components);
    if (capture.has_no_end)
      passing.host_uses +=
          fmt::format("  uses[{}].has_no_end = {}_address != nullptr;\n", passing.uses - 1, name);
  }
  std::string object = name + "_own";
  if (capture.role == Capture::shared) {
    object = fmt::format("(*const_cast<{} *>({}_data))", type, name);
  } else if (capture.role == Capture::reduction) {
    object = fmt::format("(*{}_total)", name);
    passing.reductions.emplace_back(type, name);
    passing.reducers +=
        fmt::format(", ferry::reduce<{}>({}_target)", static_cast<int>(capture.operation), name);
    passing.host_setup += fmt::format("  {} {}_spare = {{}};\n", type, name);
    passing.host_reductions += fmt::format(
        "  use_reduction(*next++, {0}, {1}_address ? {1}_address : &{1}_spare, {2}, {3});\n", label,
        name, runtime_type(variable.type), static_cast<int>(capture.operation));
  } else {
    passing.device_setup +=
        fmt::format("{} {} = {}; ", type, object, has_value ? "values." + name : "{}");
    if (variable.type.record != nullptr && !variable.type.record->is_flat())
      frame_.has_memory = true;
  }
  if (variable.is_indirect()) {
    passing.values += fmt::format("  bool {}_exists;\n", name);
    passing.host_setup += fmt::format("  values.{0}_exists = {0}_address != nullptr;\n", name);
    passing.device_setup +=
        fmt::format("{0} *{1} = values.{1}_exists ? &{2} : nullptr; ", type, name, object);
  } else {
    passing.device_setup += fmt::format("{} &{} = {}; ", type, name, object);
  }
  if (capture.outcome == Capture::last) {
    passing.has_last = true;
    if (variable.type.record != nullptr)
      passing.device_setup += fmt::format("if (is_last && {0}_data) {0}_own = *{0}_data; ", name);
    passing.device_results += fmt::format("if (is_last && {0}_data) *{0}_data = {0}_own; ", name);
  }
  if (capture.outcome != Capture::latest) return;
  const int64_t words = (bytes_of(variable.type) + 7) / 8;
  std::string changed, kept;
  for (int64_t k = 0; k < words; k++) {
    const std::string word = fmt::format("{}_word{}", name, k);
    passing.reductions.emplace_back("ferry::Latest", word);
    passing.reducers +=
        fmt::format(", ferry::reduce<{}>({}_target)", static_cast<int>(Reduction::latest), word);
    passing.host_reductions += fmt::format(
        "  use_reduction(*next++, {}, &{}_words[{}], FERRY_OPAQUE, FERRY_LOOP_LATEST);\n", label,
        name, k);
    changed += fmt::format(" || word_of({0}_own, {1}) != word_of(values.{0}, {1})", name, k);
    kept += fmt::format("keep_latest({}_total, position, word_of({}_own, {})); ", word, name, k);
  }
  frame_.watched.insert(&variable);
  passing.host_setup += fmt::format("  ferry::Latest {}_words[{}] = {{}};\n", name, words);
  passing.device_setup += fmt::format("bool {}_is_set = false; ", name);
  passing.device_results += fmt::format("if ({}_is_set{}) {{ {}}} ", name, changed, kept);
  passing.host_results += fmt::format("  store_latest({0}_words, {0}_address);\n", name);
}

// For an array whose use is the latest.
void Emitter::fetch_ahead(const Plan &plan, const Capture &capture, Passing &passing) {
  const auto dimensions = fetched_dimensions(plan, capture);
  if (!dimensions || passing.fetched.size() == most_fetched_inputs) return;
  const std::string name = name_of(*capture.variable);
  passing.values += fmt::format("  ferry::Input {}_input;\n", name);
  passing.fetched.push_back(fmt::format("values.{0}_input.at({0}_data)", name));
  passing.host_outputs +=
      fmt::format("  values.{}_input = input_of<{}>(uses[{}], bounds, {{{}, {}}});\n", name,
                  plan.parallel.size(), passing.uses - 1, (*dimensions)[0], (*dimensions)[1]);
}

// Where the body finds an array, whose use is the latest. It is shifted if it may be streamed.
std::string Emitter::output_address(const Plan *plan, const Capture &capture, Passing &passing) {
  const std::string name = name_of(*capture.variable);
  const int64_t bytes = bytes_of(capture.variable->type);
  if (plan != nullptr) fetch_ahead(*plan, capture, passing);
  const auto dimensions = plan != nullptr ? streamed_dimensions(*plan, capture) : std::nullopt;
  if (!dimensions || passing.outputs == most_streamed_outputs ||
      (passing.outputs > 0 && bytes != passing.output_bytes))
    return name + "_data";
  passing.output_bytes = bytes;
  passing.values += fmt::format("  ferry::Output {}_output;\n", name);
  passing.streamed += fmt::format(", values.{0}_output.at({0}_data)", name);
  passing.host_outputs +=
      fmt::format("  values.{}_output = output_of<{}>(uses[{}], bounds, {{{}, {}}});\n", name,
                  plan->parallel.size(), passing.uses - 1, (*dimensions)[0], (*dimensions)[1]);
  return fmt::format("ferry::shifted({}_data, shifts[{}])", name, passing.outputs++);
}

void Emitter::pass_array(const Plan *plan, const Capture &capture, const std::string &bytes,
                         const std::string &components, Passing &passing) {
  const Variable &array = *capture.variable;
  const std::string name = name_of(array), type = spelled(array.type),
                    label = string_literal(array.name);
  const bool is_constant = has_constant_bounds(array) && !array.is_open_ended;
  const std::string layout = is_constant
                                 ? fmt::format("Layout<{}>::of({})", array.rank(), bounds_of(array))
                                 : "values." + name;
  if (!is_constant) {
    passing.values += fmt::format("  Layout<{}> {};\n", array.rank(), name);
    passing.host_setup += fmt::format("  values.{0} = {0};\n", name);
  }
  std::string of_host;
  if (capture.role == Capture::shared || capture.outcome == Capture::last) {
    const std::string has_no_end = hull(plan, capture, passing);
    passing.use_of[&array] = passing.uses;
    passing.pointers.emplace_back((capture.is_written ? "" : "const ") + type, name + "_data");
    passing.host_uses +=
        fmt::format("  use_array(uses[{}], {}, {}, {}, {}_hull, {}, {}, {});\n", passing.uses++,
                    label, name, bytes, name, has_no_end, access_of(capture), components);
    const std::string data = output_address(plan, capture, passing);
    of_host = is_constant ? fmt::format("dense({}, {})", data, layout)
                          : fmt::format("captured({}, {}, {})", data, layout,
                                        may_be_strided(array) ? "is_strided" : "false");
    if (!is_constant && std::ranges::all_of(array.bounds, [](const Variable::Bounds &each) {
          return integer_value(each.lower).has_value();
        })) {
      Texts lower;
      for (const Variable::Bounds &each : array.bounds) lower.push_back(scalar(each.lower));
      of_host += fmt::format(".from({})", listed(lower));
    }
    if (may_be_strided(array) && plan != nullptr) {
      passing.may_be_strided = true;
      passing.host_uses +=
          fmt::format("  values.is_strided |= {}.stride[0] != sizeof({});\n", name, type);
    }
  }
  if (capture.role == Capture::own && array.is_allocatable &&
      capture.outcome == Capture::unchanged) {
    passing.device_setup += fmt::format("{}{}.allocate_as({}); ", declaration(array), name, layout);
    return;
  }
  if (capture.role == Capture::own) {
    const std::string own = fmt::format(
        "dense({}, {})",
        room(array.type, constant_size(array), layout + ".size()", passing.device_setup), layout);
    passing.has_last = passing.has_last || !of_host.empty();
    of_host = of_host.empty() ? own : fmt::format("(is_last ? {} : {})", of_host, own);
  }
  passing.device_setup += fmt::format("auto {} = {}.named({}); ", name, of_host, label);
}

// Without a plan, they are the globals of a procedure.
Emitter::Passing Emitter::pass(const Plan *plan, const std::vector<Capture> &captures,
                               const FollowedComponents &followed) {
  Passing passing;
  size_t slot = plan != nullptr ? first_capture_slot(*plan) : 0;
  for (const Capture &capture : captures) {
    const std::string bytes = locate(capture, slot, passing);
    const std::string components = capture.role == Capture::shared
                                       ? components_of(capture.variable->type.record, followed)
                                       : "nullptr";
    if (capture.variable->rank() == 0)
      pass_scalar(capture, bytes, components, passing);
    else
      pass_array(plan, capture, bytes, components, passing);
    slot += slots_for(capture);
  }
  return passing;
}

} // namespace ferry::compiler::fortran
