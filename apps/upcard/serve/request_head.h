// The limit on a request's first line and headers, checked before any of them is taken in.
#pragma once

#include <cstdint>
#include <string>

namespace upcard::app {

enum class Head : std::uint8_t { whole, too_long, cut_off };

/// Waits for the blank line that ends the head, and leaves every byte on the socket.
Head await_head(int socket);

/// A whole HTTP reply.
std::string long_head_reply();

}  // namespace upcard::app
