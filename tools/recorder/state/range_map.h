#pragma once

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "tools/recorder/format/view.h"

namespace aclshim::recorder {

// Values for ranges of addresses that do not overlap.
template <typename Value>
class RangeMap {
 public:
  struct Piece {
    format::Range range;
    Value value;
  };

  // The pieces within the range, cut to it, in order.
  std::vector<Piece> within(format::Range range) const {
    std::vector<Piece> found;
    if (range.size() == 0) {
      return found;
    }
    for (auto next = by_end_.upper_bound(range.begin);
         next != by_end_.end() && next->second.range.begin < range.end; ++next) {
      const auto& [whole, value] = next->second;
      found.push_back(
          {{std::max(whole.begin, range.begin), std::min(whole.end, range.end)}, value});
    }
    return found;
  }

  // The same, with `absent` in the gaps, and with equal neighbours joined.
  std::vector<Piece> covering(format::Range range, Value absent) const {
    std::vector<Piece> pieces;
    format::Address reached = range.begin;
    const auto extend = [&](format::Address end, Value value) {
      if (end == reached) {
        return;
      }
      if (pieces.empty() || pieces.back().value != value) {
        pieces.push_back({{reached, end}, value});
      }
      pieces.back().range.end = reached = end;
    };
    for (const Piece& piece : within(range)) {
      extend(piece.range.begin, absent);
      extend(piece.range.end, piece.value);
    }
    extend(range.end, absent);
    return pieces;
  }

  void erase(format::Range range) {
    if (range.size() == 0) {
      return;
    }
    auto next = by_end_.upper_bound(range.begin);
    while (next != by_end_.end() && next->second.range.begin < range.end) {
      Piece& piece = next->second;
      if (piece.range.begin < range.begin) {
        by_end_.emplace(range.begin, Piece{{piece.range.begin, range.begin}, piece.value});
      }
      if (piece.range.end > range.end) {
        piece.range.begin = range.end;
        return;
      }
      next = by_end_.erase(next);
    }
  }

  void assign(format::Range range, Value value) {
    if (range.size() > 0) {
      erase(range);
      by_end_.emplace(range.end, Piece{range, std::move(value)});
    }
  }

 private:
  std::map<format::Address, Piece> by_end_;
};

}  // namespace aclshim::recorder
