#pragma once

#include "core/samples/workshop.h"

// Each function makes one member of its class, with proportions of its own.
namespace likeness::samples {

void makeAmphora(Workshop& shop);
void makeHydria(Workshop& shop);
void makeKrater(Workshop& shop);
void makeOinochoe(Workshop& shop);

void makeKylix(Workshop& shop);
void makeKantharos(Workshop& shop);
void makeBowl(Workshop& shop);

void makeLekythos(Workshop& shop);
void makeAryballos(Workshop& shop);
void makeAlabastron(Workshop& shop);

void makeLamp(Workshop& shop);
void makeColumn(Workshop& shop);
void makeAxeHead(Workshop& shop);

}  // namespace likeness::samples
