// The fourth stage: what each name was declared to be. Kinds and bounds stay unevaluated until a
// kernel needs them, so a declaration that Ferry can't follow harms only the loops that use it.
#pragma once

#include "compiler/fortran/tree.hpp"

#include <map>
#include <memory>
#include <set>

namespace ferry::compiler::fortran {

class Scope;
class Program;

enum class Intent { none, in, out, inout };

// Where CUDA Fortran's attributes put a variable. Constant data is device data.
enum class Space { host, device, shared, managed, pinned };

struct Symbol {
  enum Role { variable, parameter, procedure, intrinsic, statement_function };

  std::string name;
  Scope *owner = nullptr;
  const Statement *declared = nullptr;
  Role role = variable;
  TypeSyntax type = {};
  std::vector<Syntax> dimensions = {};
  Syntax initial = {}; // or a statement function's expression, or an associate name's selector
  Intent intent = Intent::none;
  bool is_dummy = false, is_result = false, is_optional = false, is_value = false;
  bool is_allocatable = false, is_pointer = false, is_target = false, is_contiguous = false;
  bool is_saved = false, is_equivalenced = false, is_thread_private = false;
  bool is_bound_to_c = false, is_associate_name = false, is_volatile = false;
  bool is_implicit = false;      // no statement declares it
  bool is_constant_data = false; // CUDA Fortran's
  Space space = Space::host;
  std::string declared_data = {}; // the clause of a declare directive that names it
  Syntax c_name = {};
  std::optional<std::string> common = {};
  const Node *definition = nullptr;      // a procedure's body or interface body
  bool is_interface = false;             // that is an interface body
  std::string interface_name = {};       // as in procedure(name)
  std::vector<std::string> dummies = {}; // of a statement function
  std::string flaw = {};                 // why no kernel can use it
};

// A derived type.
struct TypeDefinition {
  struct Binding {
    std::string procedure, passed_to; // the second is empty for the first dummy
    bool passes = true, is_final = false;
  };

  std::string name, parent;
  Scope *owner = nullptr;
  std::deque<Symbol> components;
  std::map<std::string, Binding> bindings;
  std::multimap<std::string, std::string> generics; // to bindings
  bool has_finalizer = false;
  std::string flaw;
};

struct CommonBlock {
  std::vector<const Symbol *> members;
  bool is_bound_to_c = false;
  Syntax c_name;
};

// A program unit, or a construct that declares names.
class Scope {
public:
  Scope(Program &owner, Scope *outer, const Node *opened_by, const Dialect &flags);
  Scope(const Scope &) = delete;
  Scope &operator=(const Scope &) = delete;

  // These three follow use and host association.
  Symbol *find(const std::string &name);
  const TypeDefinition *find_type(const std::string &name);
  std::vector<Symbol *> find_specifics(const std::string &generic_name);
  struct Specific {
    Symbol *symbol;
    Scope *scope;        // of the interface block
    std::string generic; // as it is called there
  };
  std::vector<Specific> find_generic(const std::string &generic_name);
  // What a name that is not found may come from, as "the module 'x', which ...". Or "".
  std::string unread_origin(const std::string &name);
  // Declares it if it is not found, and if the typing rules allow.
  Symbol &find_variable(const std::string &name);
  TypeSyntax implicit_type(const std::string &name) const;

  // An interface body has no implicit rules of its host's.
  bool is_interface_body() const;
  Symbol &declare(const std::string &name, const Statement *where);
  Scope &unit();
  bool is_module() const {
    return node != nullptr && (node->kind == Node::module || node->kind == Node::submodule);
  }
  // Whether its variables may keep their values from one call to the next.
  bool may_save_all() const { return saves_all || dialect.saves_locals; }
  bool lies_in(const Scope &other) const;
  // Of the procedure that this is, or lies in.
  Heading::Side side() const;
  // Whether a directive here or in a host says that kernels may call a procedure of this name.
  bool marks(const std::string &name) const;

  struct Use {
    std::string module;
    bool is_intrinsic = false, has_only = false;
    std::multimap<std::string, std::string> remote_names; // by local name
  };

  Program &program;
  bool has_variants = false;       // OpenMP's, of this procedure
  bool has_private_copies = false; // of its host's variables, by a directive
  Scope *host;
  const Node *node;
  const Dialect &dialect;
  std::optional<Heading> heading;
  std::map<std::string, Symbol> symbols;
  std::map<std::string, TypeDefinition> types;
  std::multimap<std::string, std::string> generics;
  std::map<std::string, CommonBlock> commons;
  std::vector<Use> uses;
  std::map<char, TypeSyntax> implicit_types;
  bool has_implicit_none = false, is_private = false, saves_all = false;
  bool has_entries = false;
  std::map<std::string, bool> is_public;
  std::set<std::string> marked; // by routine and declare target directives
  std::string blind_spot;       // what may declare names that Ferry doesn't know
  size_t first_action = 0;      // in the node's body, after the declarations

private:
  using Visit = std::function<bool(Scope &scope, const std::string &name)>;
  // Calls visit for the name here and in each used module that offers it, until that returns true.
  // Many ways may lead to one module, so `searched` has what each left unknown for each name.
  using Searched = std::map<std::pair<const Scope *, std::string>, std::string>;
  bool search(const std::string &name, const Visit &visit, std::string &unknown, Searched &searched,
              int depth = 0);
  bool search_outwards(const std::string &name, const Visit &visit, std::string &unknown);
  bool mentions(const std::string &name) const;
};

// The file being translated, and the modules that it uses.
class Program {
public:
  Program(const Request &request, const Node &file) : request_(request), file_(file) {}

  // Of a unit or a construct, with its declarations read.
  Scope &scope_of(const Node &node, Scope *host);
  Scope &new_scope(const Node *node, Scope *host);
  Scope *find_module(const std::string &name, bool is_intrinsic = false);
  // An external procedure of this file.
  const Node *find_external(const std::string &name) const;
  bool is_in_file(const Scope &scope) const { return &scope.dialect == &request_.dialect; }

private:
  struct Loaded {
    Dialect dialect;
    std::unique_ptr<Source> source;
    Node tree;
  };

  Scope &make_scope(const Node *node, Scope *host, const Dialect &dialect);
  Scope *load_module(const std::string &name, const std::string &summary);

  const Request &request_;
  const Node &file_;
  std::deque<Loaded> loaded_;
  std::deque<Scope> scopes_;
  std::map<std::pair<const Node *, const Scope *>, Scope *> by_node_;
  std::map<std::string, Scope *> modules_;
};

// Reads the specification statements of a scope's node.
void read_declarations(Scope &scope);

// Takes nothing unless one of CUDA Fortran's attributes for data is there.
std::optional<Space> parse_space(Cursor &cursor);

// Whether an item of a directive is the variable's name, or /that/ of its common block.
bool is_named_by(std::string item, const Symbol &symbol);

// A submodule's is "ancestor@name".
std::string module_name(const Node &unit);

} // namespace ferry::compiler::fortran
