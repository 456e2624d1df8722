#pragma once

#include <filesystem>
#include <string>

namespace adjutant {

// All that differs between Linux, Windows and macOS and that Qt does not hide. On Windows the
// manifest in resources/windows makes arguments, narrow paths and the system's messages UTF-8.

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Makes a limit on file size a failed write with a message, not a crash.
void surviveFileSizeLimit();
/// Makes the standard streams carry UTF-8 byte for byte, until the program ends.
void useUtf8Console();
bool errorsGoToATerminal();

/// Returns the system's error, or 0.
int syncFolder(const std::filesystem::path& folder);
/// Of an errno, or on Windows of the last error.
std::string systemErrorText(int error);
bool isOutOfSpace(int error);

std::string usualLogFolder();

} // namespace adjutant
