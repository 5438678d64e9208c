# make
FC = ferryfort
FFLAGS = -O2

pi: src/quadrature.o app/main.o
	$(FC) $(FFLAGS) $^ -o $@

app/main.o: src/quadrature.o

%.o: %.f90
	$(FC) $(FFLAGS) -c $< -o $@
