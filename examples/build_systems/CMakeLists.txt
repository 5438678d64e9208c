# cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(pi Fortran)

find_package(ferry REQUIRED)
add_executable(pi src/quadrature.f90 app/main.f90)
ferry_translate(pi)
