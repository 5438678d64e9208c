#include "compiler/driver/declarations.hpp"

#include "compiler/spellings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>

namespace ferry::compiler {
namespace {

constexpr size_t longest_name = 63, longest_line = 100;

// Fortran has no unsigned integers: the signed ones of the same size stand in.
const std::map<std::string, std::string, std::less<>> intrinsic_types = {
    {"char", "character(kind=c_char)"},
    {"signed char", "integer(c_signed_char)"},
    {"unsigned char", "integer(c_signed_char)"},
    {"short", "integer(c_short)"},
    {"unsigned short", "integer(c_short)"},
    {"int", "integer(c_int)"},
    {"unsigned", "integer(c_int)"},
    {"unsigned int", "integer(c_int)"},
    {"long", "integer(c_long)"},
    {"unsigned long", "integer(c_long)"},
    {"long long", "integer(c_long_long)"},
    {"unsigned long long", "integer(c_long_long)"},
    {"float", "real(c_float)"},
    {"double", "real(c_double)"},
    {"float _Complex", "complex(c_float_complex)"},
    {"double _Complex", "complex(c_double_complex)"},
    {"_Bool", "logical(c_bool)"},
    {"bool", "logical(c_bool)"},
    {"ferry_grid", "type(ferry_grid)"}};

// The names of one scope, which Fortran compares without regard to case.
class Scope {
public:
  // A valid name like `wanted` that no other has.
  std::string claim(std::string wanted) {
    for (char &c : wanted) c = std::isalnum(static_cast<unsigned char>(c)) != 0 ? c : '_';
    if (std::isalpha(static_cast<unsigned char>(wanted[0])) == 0) wanted.insert(0, "x");
    for (int copy = 1;; copy++) {
      const std::string suffix = copy > 1 ? fmt::format("_{}", copy) : "";
      std::string name = wanted.substr(0, longest_name - suffix.size()) + suffix;
      if (taken_.insert(in_lower_case(name)).second) return name;
    }
  }

private:
  std::set<std::string> taken_;
};

// With an & on both sides, a line may be broken anywhere, even in a string.
std::string statement(int depth, std::string text) {
  const std::string indent(2 * static_cast<size_t>(depth), ' ');
  std::string lines;
  for (text.insert(0, indent); text.size() > longest_line;) {
    const size_t comma = text.rfind(", ", longest_line - 3);
    const size_t cut = comma != std::string::npos ? comma + 2 : longest_line - 1;
    lines += text.substr(0, cut) + "&\n";
    text.replace(0, cut, indent + "    &");
  }
  return lines + text + '\n';
}

// C's last extent varies fastest, and Fortran's first.
std::optional<std::string> shape_of(const std::vector<std::string> &extents) {
  std::string shape;
  for (const std::string &extent : extents) {
    if (extent.find_first_not_of("0123456789+-*/() ") != std::string::npos || extent[0] == '0' ||
        extent.empty())
      return {};
    shape.insert(0, shape.empty() ? extent : extent + ", ");
  }
  return shape.empty() ? shape : '(' + shape + ')';
}

class ModuleWriter {
public:
  ModuleWriter(const Translation &translation, std::string file, bool is_cuda,
               const std::string &name);
  std::string text() const;

private:
  void add_type(const SharedType &type);
  void add_interface(const Signature &signature);
  std::optional<std::string> declare(const Signature::Parameter &parameter,
                                     const std::string &name) const;

  std::string file_, name_;
  bool is_cuda_;
  Scope names_;
  Scope imported_; // the names that an interface takes from the module
  std::map<std::string, std::string, std::less<>> types_ = intrinsic_types;
  std::string exports_, definitions_, interfaces_;
};

ModuleWriter::ModuleWriter(const Translation &translation, std::string file, bool is_cuda,
                           const std::string &name)
    : file_(std::move(file)), is_cuda_(is_cuda) {
  for (const auto &[c_type, type] : intrinsic_types) {
    const size_t kind = type.find_last_of("(=") + 1;
    imported_.claim(type.substr(kind, type.size() - kind - 1));
  }
  imported_.claim("c_ptr");
  names_ = imported_;
  // A module can't have the name of a binding label, nor a type that of an intrinsic one.
  Scope global = names_;
  for (const Signature &signature : translation.signatures) global.claim(signature.name);
  name_ = names_.claim(global.claim(name));
  for (const char *type : {"integer", "real", "complex", "logical", "character", "doubleprecision",
                           "doublecomplex", "ferry", "iso_c_binding"})
    names_.claim(type);
  for (const SharedType &type : translation.types) add_type(type);
  for (const Signature &signature : translation.signatures) add_interface(signature);
}

void ModuleWriter::add_type(const SharedType &type) {
  Scope members;
  std::string body;
  for (const SharedType::Member &member : type.members) {
    const auto known = types_.find(member.element_type);
    const std::optional<std::string> shape = shape_of(member.extents);
    if (!shape || (!member.is_address && known == types_.end())) return;
    body +=
        statement(2, fmt::format("{} :: {}{}", member.is_address ? "type(c_ptr)" : known->second,
                                 members.claim(member.name), *shape));
  }
  if (body.empty()) return;
  const std::string name = names_.claim(type.name.substr(type.name.rfind(' ') + 1));
  imported_.claim(name);
  types_[type.name] = "type(" + name + ")";
  exports_ += statement(1, "public :: " + name);
  definitions_ += fmt::format("\n  type, bind(C) :: {}\n{}  end type\n", name, body);
}

std::optional<std::string> ModuleWriter::declare(const Signature::Parameter &parameter,
                                                 const std::string &name) const {
  const auto known = types_.find(parameter.element_type);
  if (!parameter.is_address && known == types_.end()) return {};
  if (!parameter.is_address) return fmt::format("{}, value :: {}", known->second, name);
  // In a C kernel, only a reduction has no extent.
  const bool is_scalar = !is_cuda_ && parameter.declaration.find('*') != std::string::npos &&
                         parameter.declaration.find('[') == std::string::npos;
  return fmt::format("{}, intent({}) :: {}{}", known != types_.end() ? known->second : "type(*)",
                     parameter.read_only ? "in" : "inout", name, is_scalar ? "" : "(*)");
}

void ModuleWriter::add_interface(const Signature &signature) {
  const std::string name = names_.claim(signature.name);
  Scope dummies = imported_;
  dummies.claim(name);
  std::string list, body;
  for (const Signature::Parameter &parameter : signature.parameters) {
    const std::string dummy = dummies.claim(parameter.name);
    const std::optional<std::string> declaration = declare(parameter, dummy);
    if (!declaration) {
      std::cerr << fmt::format("{}: warning: the module leaves out {}, because Fortran has no type "
                               "for its parameter '{}'; pass that by a pointer\n",
                               file_, signature.name, parameter.declaration);
      return;
    }
    list += (list.empty() ? "" : ", ") + dummy;
    body += statement(3, *declaration);
  }
  const char *kind = signature.returns_status ? "function" : "subroutine";
  exports_ += statement(1, "public :: " + name);
  interfaces_ += statement(2, fmt::format("{}{} {}({}) bind(C, name=\"{}\")",
                                          signature.returns_status ? "integer(c_int) " : "", kind,
                                          name, list, signature.name));
  interfaces_ += fmt::format("      import\n      implicit none\n{}    end {}\n", body, kind);
}

std::string ModuleWriter::text() const {
  return fmt::format(R"(! The kernels of {:.64}, as `ferryc --module` prints them.
module {}
  use, intrinsic :: iso_c_binding
{}  implicit none
  private
{}{}
  interface
{}  end interface
end module
)",
                     std::filesystem::path(file_).filename().string(), name_,
                     is_cuda_ ? "  use ferry, only: ferry_grid\n" : "", exports_, definitions_,
                     interfaces_);
}

} // namespace

std::string fortran_module(const Translation &translation, const std::string &file, bool is_cuda,
                           const std::string &module_name) {
  return ModuleWriter(translation, file, is_cuda, module_name).text();
}

} // namespace ferry::compiler
