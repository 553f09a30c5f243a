// For libFuzzer: on any bytes, main and brute give the same answer or the same refusal, and neither crashes.
#include "models.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *bytes, std::size_t size) {
    const std::string text(bytes, bytes + size);
    const std::string result = agreed_result(text);
    require(!obeys_statement(text) || result.find("expected") == std::string::npos, "a valid maze is solved", text);
    return 0;
}
