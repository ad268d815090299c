#include "game/cli/command_line.hpp"

int main(int argc, char** argv) { return static_cast<int>(lemmus::cli::run(argc, argv)); }
