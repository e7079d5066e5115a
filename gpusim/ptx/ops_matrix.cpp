// Tensor-core instructions, in which a warp holds each matrix as one fragment per lane.
#include <cstring>

#include "gpusim/fault.h"
#include "gpusim/ptx/lanewise.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

// Fragments are made of 8x8 tiles. A lane holds two neighbours in one row of each.
constexpr size_t kTileSide = 8;
constexpr size_t tile_row(int lane) { return lane / 4; }
constexpr size_t tile_column(int lane) { return size_t{2} * (lane % 4); }

using Tile = std::array<std::array<float, kTileSide>, kTileSide>;

bool gather_whole_warp(Warp& warp, Mask lanes) {
  if (!warp.gather(kAllLanes)) {
    return false;
  }
  if (lanes != kAllLanes) {
    throw Fault{Fault::kDivergence, concat("it needs the whole warp, and has lanes ", hex(lanes))};
  }
  return true;
}

template <bool kTransposed>
Tile read_tile(const uint64_t* pairs, const HalfTable& values) {
  Tile tile;
  for (int lane = 0; lane < kWarpSize; ++lane) {
    for (size_t half = 0; half < 2; ++half) {
      const size_t row = tile_row(lane);
      const size_t column = tile_column(lane) + half;
      (kTransposed ? tile[column][row] : tile[row][column]) =
          values[static_cast<uint16_t>(pairs[lane] >> (16 * half))];
    }
  }
  return tile;
}

// `count` is K in tiles. `fragments` lists A's tiles down each column, then B's, then C's words.
void multiply_accumulate(Warp& warp, const Instruction& instruction, Mask lanes) {
  if (!gather_whole_warp(warp, lanes)) {
    return;
  }
  const HalfTable& values = half_table(instruction.source_type);
  const size_t depth = instruction.count;
  const Operand* a = instruction.fragments.data();
  const Operand* b = a + 2 * depth;
  const Operand* c = b + depth;

  std::array<Tile, 2> sums{};
  for (size_t step = 0; step < depth; ++step) {
    const Tile right = read_tile<true>(warp.read(b[step]), values);
    for (size_t part = 0; part < sums.size(); ++part) {
      const Tile left = read_tile<false>(warp.read(a[2 * step + part]), values);
      for (size_t row = 0; row < kTileSide; ++row) {
        std::array<float, kTileSide> sum = sums[part][row];
        for (size_t k = 0; k < kTileSide; ++k) {
          for (size_t column = 0; column < kTileSide; ++column) {
            sum[column] += left[row][k] * right[k][column];
          }
        }
        sums[part][row] = sum;
      }
    }
  }

  // All of C is read first, as D may name its registers in any order.
  std::array<std::array<float, kWarpSize>, 4> results;
  for (size_t word = 0; word < results.size(); ++word) {
    const uint64_t* addends = warp.read(c[word]);
    for (int lane = 0; lane < kWarpSize; ++lane) {
      results[word][lane] = from_word<float>(addends[lane]) +
                            sums[word / 2][tile_row(lane)][tile_column(lane) + word % 2];
    }
  }
  for (size_t word = 0; word < results.size(); ++word) {
    write_lanes(warp.write(instruction.out[word]), kAllLanes,
                [&](int lane) { return to_word(results[word][lane]); });
  }
}

// `count` tiles, whose rows the first lanes address. `flag` transposes each.
void load_tiles(Warp& warp, const Instruction& instruction, Mask lanes) {
  if (!gather_whole_warp(warp, lanes)) {
    return;
  }
  // Up to sm_75, the unused addresses must be valid too.
  const bool checks_all = warp.launch().program->module().target() <= 75;
  const auto addressing =
      checks_all ? kAllLanes : static_cast<Mask>(low_bits(kTileSide * instruction.count));
  Warp::Pointers rows;
  warp.locate_all(instruction, addressing, kTileSide * sizeof(uint16_t), Warp::kLoad, rows);
  for (size_t index = 0; index < instruction.count; ++index) {
    std::array<std::array<uint16_t, kTileSide>, kTileSide> tile;
    for (size_t row = 0; row < kTileSide; ++row) {
      std::memcpy(tile[row].data(), rows[index * kTileSide + row], sizeof(tile[row]));
    }
    write_lanes(warp.write(instruction.out[index]), kAllLanes, [&](int lane) {
      const size_t row = tile_row(lane);
      const size_t column = tile_column(lane);
      return instruction.flag ? tile[column][row] | uint64_t{tile[column + 1][row]} << 16
                              : tile[row][column] | uint64_t{tile[row][column + 1]} << 16;
    });
  }
}

const Argument& fragment_argument(Decoder& decoder, size_t index, size_t registers) {
  if (decoder.argument(index).size() != registers) {
    decoder.reject();
  }
  return decoder.argument(index);
}

void bind_result(Decoder& decoder, Instruction& instruction, size_t registers) {
  const Argument& result = fragment_argument(decoder, 0, registers);
  for (size_t index = 0; index < registers; ++index) {
    instruction.out.at(index) = decoder.destination(result[index]);
  }
}

Handler decode_mma(Decoder& decoder, Instruction& instruction) {
  const size_t depth = 1 + decoder.require_one_of({"m16n8k8", "m16n8k16"});
  const std::array types = {decoder.take_type(), decoder.take_type(), decoder.take_type(),
                            decoder.take_type()};
  const Type input = types[1];
  const bool needs_sm_80 = depth == 2 || input.kind == Type::kBfloat;
  if (!decoder.take("row") || !decoder.take("col") ||
      types != std::array{kF32, input, input, kF32} || !input.is_float() || input.bytes() != 2 ||
      (needs_sm_80 && decoder.program().module().target() < 80)) {
    return nullptr;
  }
  instruction.source_type = input;
  instruction.count = static_cast<uint8_t>(depth);
  bind_result(decoder, instruction, 4);
  const std::array<size_t, 3> sizes = {2 * depth, depth, 4};
  for (size_t matrix = 0; matrix < sizes.size(); ++matrix) {
    const Argument& fragment = fragment_argument(decoder, matrix + 1, sizes[matrix]);
    for (size_t index = 0; index < fragment.size(); ++index) {
      instruction.fragments.push_back(decoder.source(fragment[index], matrix == 2 ? kF32 : kB32));
    }
  }
  return multiply_accumulate;
}

Handler decode_ldmatrix(Decoder& decoder, Instruction& instruction) {
  instruction.count = 1 << decoder.require_one_of({"x1", "x2", "x4"});
  instruction.flag = decoder.take("trans");
  instruction.space = decoder.take_space();
  if (!decoder.take("m8n8") || !decoder.take("b16") || instruction.space != Space::kShared) {
    return nullptr;
  }
  bind_result(decoder, instruction, instruction.count);
  decoder.bind_address(instruction, decoder.argument(1));
  return load_tiles;
}

}  // namespace

Handler decode_matrix(Decoder& decoder, Instruction& instruction) {
  const bool multiplies = decoder.is("mma");
  if ((!multiplies && !decoder.is("ldmatrix")) || !decoder.take("sync") ||
      !decoder.take("aligned")) {
    return nullptr;
  }
  instruction.ends_block = true;
  return multiplies ? decode_mma(decoder, instruction) : decode_ldmatrix(decoder, instruction);
}

}  // namespace gpusim::ptx
