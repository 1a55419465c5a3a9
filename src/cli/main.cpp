#include <exception>
#include <new>

#include "cli/io.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  using namespace triwizard;
  try {
    prepare_streams();
    return static_cast<int>(run_program(command_line(argc, argv)));
  } catch (const std::bad_alloc&) {
    print_message("The computer ran out of memory. Close other programs, or use a smaller maze.");
  } catch (const std::exception& failure) {
    print_message(failure.what());
  }
  return static_cast<int>(ExitStatus::BadInput);
}
