// Runs the real console program through the shell.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace triwizard::support {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

inline std::string contents(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// In the script, `triwizard` is the program under test, and $SCRATCH an empty folder.
inline Ran shell(const std::string& script, const std::string& input = "",
                 const std::string& folder = TRIWIZARD_ROOT) {
  namespace fs = std::filesystem;
  const fs::path scratch =
      fs::temp_directory_path() / ("triwizard-test-" + std::to_string(getpid()));
  fs::create_directories(scratch / "files");
  std::ofstream(scratch / "in", std::ios::binary) << input;
  const auto quoted = [](const fs::path& path) { return "'" + path.string() + "'"; };
  const std::string command = "PATH=" + quoted(fs::path(TRIWIZARD_PROGRAM).parent_path()) +
                              ":$PATH SCRATCH=" + quoted(scratch / "files") + "; (cd " +
                              quoted(folder) + " || exit 99\n" + script + "\n) <" +
                              quoted(scratch / "in") + " >" + quoted(scratch / "out") + " 2>" +
                              quoted(scratch / "err");
  const int status = std::system(command.c_str());
  Ran ran{WEXITSTATUS(status), contents(scratch / "out"), contents(scratch / "err")};
  fs::remove_all(scratch);
  return ran;
}

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace triwizard::support
