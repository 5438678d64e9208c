#include "compiler/fortran/directives/vocabulary.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

#define FERRY_ENTERING " copyin pcopyin present_or_copyin create pcreate present_or_create "
#define FERRY_MOVING                                                                       \
  FERRY_ENTERING "copy pcopy present_or_copy copyout pcopyout present_or_copyout present " \
                 "deviceptr "
#define FERRY_DATA FERRY_MOVING "no_create attach if async wait device_type dtype default "
#define FERRY_SIZES "num_gangs num_workers vector_length "
#define FERRY_PRIVATE " private firstprivate reduction "

using Word = DirectiveWord;
constexpr Directive::Family acc = Directive::openacc, omp = Directive::openmp;

constexpr Word all_words[] = {
    {acc, "parallel", Word::block, false, FERRY_DATA FERRY_SIZES FERRY_PRIVATE "self "},
    {acc, "serial", Word::block, false, FERRY_DATA FERRY_PRIVATE "self "},
    {acc, "kernels", Word::block, false, FERRY_DATA FERRY_SIZES "self "},
    {acc, "loop", Word::loop, true,
     " collapse gang worker vector seq independent auto tile device_type dtype private reduction "},
    {acc, "data", Word::block, false, FERRY_DATA},
    {acc, "enter data", Word::single, false, FERRY_ENTERING "attach if async wait "},
    {acc, "exit data", Word::single, false, " copyout delete detach finalize if async wait "},
    {acc, "host_data", Word::block, false, " use_device if if_present "},
    {acc, "update", Word::single, false,
     " self host device if if_present async wait device_type dtype "},
    {acc, "wait", Word::single, false, " async if "},
    {acc, "atomic", Word::single, false, " read write update capture if "},
    {acc, "cache", Word::single, false, ""},
    {acc, "init", Word::single, false, " device_type dtype device_num if "},
    {acc, "shutdown", Word::single, false, " device_type dtype device_num if "},
    {acc, "set", Word::single, false, " device_type dtype device_num default_async if "},
    {acc, "declare", Word::declaration, false, FERRY_MOVING "device_resident link "},
    {acc, "routine", Word::declaration, false, " gang worker vector seq nohost device_type dtype "},

    {omp, "target enter data", Word::single, false, " map if device depend nowait "},
    {omp, "target exit data", Word::single, false, " map if device depend nowait "},
    {omp, "target update", Word::single, false, " to from if device depend nowait "},
    {omp, "target data", Word::block, false, " map if device use_device_ptr use_device_addr "},
    {omp, "target", Word::block, false,
     " map if device private firstprivate is_device_ptr has_device_addr defaultmap nowait depend "
     "thread_limit "},
    {omp, "teams", Word::block, true, FERRY_PRIVATE "num_teams thread_limit default shared if "},
    {omp, "distribute", Word::loop, true,
     " private firstprivate lastprivate collapse dist_schedule order "},
    {omp, "parallel", Word::block, true, FERRY_PRIVATE "if num_threads default shared proc_bind "},
    {omp, "do", Word::loop, true,
     FERRY_PRIVATE "lastprivate linear schedule collapse ordered order nowait "},
    {omp, "simd", Word::loop, true,
     " private lastprivate reduction if safelen simdlen linear aligned nontemporal collapse "
     "order "},
    {omp, "loop", Word::loop, true, " private lastprivate reduction bind collapse order "},
    {omp, "taskloop", Word::loop, true,
     FERRY_PRIVATE "lastprivate shared default if collapse grainsize num_tasks nogroup "},
    {omp, "workshare", Word::block, true, " nowait "},
    {omp, "sections", Word::block, true, FERRY_PRIVATE "lastprivate nowait "},
    {omp, "section", Word::single, false, ""},
    {omp, "master", Word::block, true, ""},
    {omp, "masked", Word::block, true, ""},
    {omp, "single", Word::block, false, " private firstprivate nowait "},
    {omp, "critical", Word::block, false, " hint "},
    {omp, "ordered depend", Word::single, false, " depend "},
    {omp, "ordered doacross", Word::single, false, " doacross "},
    {omp, "ordered", Word::block, false, " threads simd "},
    {omp, "taskgroup", Word::block, false, ""},
    {omp, "taskwait", Word::single, false, " depend "},
    {omp, "taskyield", Word::single, false, ""},
    {omp, "task", Word::block, false, " private firstprivate shared default if depend untied "},
    {omp, "barrier", Word::single, false, ""},
    {omp, "flush", Word::single, false, " seq_cst acq_rel release acquire "},
    {omp, "atomic", Word::single, false,
     " read write update capture seq_cst acq_rel release acquire relaxed hint "},
    {omp, "declare target", Word::declaration, false, " to enter link device_type "},
    {omp, "declare", Word::declaration, false, ""},
    {omp, "threadprivate", Word::declaration, false, ""},
    {omp, "requires", Word::declaration, false, ""},

    {Directive::cuda, "kernel do", Word::loop, false, " reduce reduction "},
};

using Rule = ClauseRule;

constexpr const char *operators = " + - * max min iand ior ieor .and. .or. .eqv. .neqv. ";

constexpr Rule common_rules[] = {
    {" seq independent auto finalize if_present nohost read write update capture nowait nogroup "
     "untied threads simd seq_cst acq_rel release acquire relaxed ",
     Rule::nothing},
    {" private firstprivate shared present deviceptr no_create attach detach delete use_device "
     "device_resident link enter is_device_ptr has_device_addr use_device_ptr use_device_addr "
     "nontemporal ",
     Rule::variables},
    {" reduction reduce ", Rule::variables, operators},
    {" lastprivate ", Rule::variables, " conditional "},
    {" copyin ", Rule::variables, " readonly always "},
    {" copy ", Rule::variables, " always "},
    {" copyout create ", Rule::variables, " zero always "},
    {" map ", Rule::variables, " to from tofrom alloc release delete always close present "},
    {" to from ", Rule::variables, " present "},
    {" collapse ", Rule::expression, " force "},
    {" num_workers vector_length device_num default_async thread_limit num_threads safelen simdlen "
     "hint ",
     Rule::expression},
    {" if num_teams grainsize num_tasks ", Rule::expression, "*"},
    {" num_gangs tile device_type ", Rule::expressions},
    {" async wait gang worker vector ordered ", Rule::maybe_expressions, "*"},
    {" defaultmap ", Rule::word,
     " alloc to from tofrom firstprivate none default present scalar aggregate allocatable pointer "
     "all "},
    {" schedule dist_schedule depend doacross linear aligned order proc_bind bind ", Rule::any,
     "*"},
};

constexpr Rule acc_rules[] = {{" self host device ", Rule::variables},
                              {" default ", Rule::word, " none present "}};
constexpr Rule omp_rules[] = {{" device ", Rule::expression, " device_num "},
                              {" default ", Rule::word, " none shared private firstprivate "}};

} // namespace

std::span<const DirectiveWord> directive_words() { return all_words; }

const ClauseRule &rule_of(const std::string &clause, Directive::Family family) {
  using Rules = std::span<const Rule>;
  for (const Rules rules : {Rules(family == acc ? acc_rules : omp_rules), Rules(common_rules)})
    for (const Rule &rule : rules)
      if (rule.name.find(' ' + clause + ' ') != std::string_view::npos) return rule;
  throw std::logic_error("a clause has no rule");
}

std::string usual_clause_name(const std::string &name) {
  if (name.starts_with("present_or_")) return name.substr(name.rfind('_') + 1);
  if (name.starts_with("pc")) return name.substr(1);
  return name == "dtype" ? "device_type" : name == "reduce" ? "reduction" : name;
}

} // namespace ferry::compiler::fortran
