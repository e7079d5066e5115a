#include "tools/aclshim/compare/arrays.h"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <set>

#include "tools/aclshim/compare/tensors.h"
#include "tools/aclshim/failure.h"
#include "tools/aclshim/npy.h"
#include "tools/aclshim/recording.h"

namespace aclshim {
namespace {

// --dtype names the type of bits that were saved as unsigned integers, and never changes others.
void apply_dtype_option(ArrayFile& array, Dtype dtype) {
  const DtypeInfo& stored = info(array.dtype());
  if (stored.npy_code.starts_with('u') && info(dtype).is_float() &&
      stored.width == info(dtype).width) {
    array.reinterpret(dtype);
  }
}

std::optional<ArrayFile> open_if_npy(const std::filesystem::path& path,
                                     const CompareOptions& options) {
  if (!lower_case_extension(path).starts_with(".np") &&
      !has_npy_magic(*bytes_of_file(InputFile(path)))) {
    return std::nullopt;
  }
  ArrayFile array = open_npy(path);
  if (options.dtype) {
    apply_dtype_option(array, *options.dtype);
  }
  return array;
}

// What the options leave unsaid comes from the other file, if that has a header.
ArrayFile open_as_raw(const std::filesystem::path& path, const std::optional<ArrayFile>& other,
                      const CompareOptions& options) {
  if (!options.dtype && !other) {
    fail("{}: a raw file does not say its type; give --dtype", path.string());
  }
  const Dtype dtype = options.dtype ? *options.dtype : other->dtype();
  const bool fits_other = other && file_size(path) == other->count() * info(dtype).width;
  return open_raw(path, dtype, !options.shape && fits_other ? other->shape() : options.shape);
}

TensorResult compare_array_paths(const std::filesystem::path& path_a,
                                 const std::filesystem::path& path_b, const std::string& name,
                                 const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  std::optional<ArrayFile> a = open_if_npy(path_a, options);
  std::optional<ArrayFile> b = open_if_npy(path_b, options);
  const bool both_raw = !a && !b;
  // In a folder, the option is for the raw files beside these.
  if (a && b && options.shape && options.shape != a->shape() &&
      comparison.report.kind == InputKind::kArrays) {
    fail("--shape {} does not apply to .npy files, and {} has the shape {}",
         shape_text(*options.shape), path_a.string(), shape_text(a->shape()));
  }
  if (!a) {
    a = open_as_raw(path_a, b, options);
  }
  if (!b) {
    b = open_as_raw(path_b, a, options);
  }
  TensorResult result;
  if (const std::optional<ArrayPair> pair = pair_up(*a, *b, comparison.progress, result)) {
    judge_elements(*pair, comparison.tolerances.choose(pair->dtype(), name), result);
    explain_mismatches(*pair, std::nullopt, options, result);
    if (pair->count() == 0) {
      result.notes.emplace_back("neither has an element, so only the shapes were compared");
    }
    if (options.dtype && a->dtype() != options.dtype && b->dtype() != options.dtype) {
      result.notes.emplace_back("--dtype was not used, as the headers give the type");
    }
  } else if (both_raw) {
    result.notes.emplace_back("the files have different sizes, so one may be cut short");
  }
  return result;
}

// Puts out_2.npy before out_10.npy, so that the first file to differ is the first written.
struct NaturalOrder {
  bool operator()(const std::string& x, const std::string& y) const {
    return strverscmp(x.c_str(), y.c_str()) < 0;
  }
};
using FileNames = std::set<std::string, NaturalOrder>;

struct Listing {
  FileNames names;
  uint64_t others = 0;
  std::vector<std::string> broken_links;
  std::vector<std::filesystem::path> open_folders;  // by their real paths
};

// Follows links, but for those that lead back up to a folder that it is in.
void list_below(const std::filesystem::path& folder, const std::filesystem::path& name,
                Listing& listing) {
  const std::filesystem::path real = canonical(folder);
  const auto is_within = [&](const std::filesystem::path& open) {
    return std::mismatch(real.begin(), real.end(), open.begin(), open.end()).first == real.end();
  };
  if (std::any_of(listing.open_folders.begin(), listing.open_folders.end(), is_within)) {
    ++listing.others;
    return;
  }
  listing.open_folders.push_back(real);
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path own_name = file.path().filename();
    std::error_code broken;
    if (file.is_directory(broken)) {
      list_below(file, name / own_name, listing);
    } else if (is_array_name(file) && !own_name.string().starts_with("._")) {
      // macOS leaves a "._" file of attributes beside each file that it archives.
      listing.names.insert((name / own_name).string());
    } else if (broken) {
      listing.broken_links.push_back(file.path().string());
    } else {
      ++listing.others;
    }
  }
  listing.open_folders.pop_back();
}

FileNames list_arrays(const std::filesystem::path& folder, Report& report) {
  Listing listing;
  list_below(folder, "", listing);
  if (listing.names.empty()) {
    fail("{}: holds no {}, and no .npy or .bin file", folder.string(), kManifestName);
  }
  for (const std::string& link : listing.broken_links) {
    report.gaps.push_back(link + " is a link that leads nowhere");
  }
  if (listing.others > 0) {
    report.notes.push_back(
        fmt::format("Not compared in {}, as they are not .npy or .bin files: {}.", folder.string(),
                    listing.others));
  }
  return std::move(listing.names);
}

}  // namespace

void compare_array_files(const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  Entry entry;
  entry.name = options.a.filename().string();
  entry.add(compare_array_paths(options.a, options.b, entry.name, comparison));
  comparison.report.add(std::move(entry));
}

void compare_folders(const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  const FileNames in_a = list_arrays(options.a, comparison.report);
  const FileNames in_b = list_arrays(options.b, comparison.report);
  FileNames in_either = in_a;
  in_either.insert(in_b.begin(), in_b.end());
  const auto is_raw = [](const std::string& name) { return lower_case_extension(name) == ".bin"; };
  if (options.shape && std::none_of(in_either.begin(), in_either.end(), is_raw)) {
    fail("--shape does not apply to .npy files, and the folders hold no .bin file");
  }
  const double share = 1.0 / static_cast<double>(in_either.size());
  double done = 0;
  for (const std::string& name : in_either) {
    comparison.progress.begin_step(done, done + share);
    done += share;
    Entry entry;
    entry.name = name;
    if (!in_a.contains(name) || !in_b.contains(name)) {
      entry.remark(Status::kMissing, fmt::format("only in {}", in_a.contains(name) ? "A" : "B"));
    } else {
      try {
        entry.add(compare_array_paths(options.a / name, options.b / name, name, comparison));
      } catch (const Failure& failure) {
        entry.remark(Status::kUnreadable, failure.what());
      }
    }
    comparison.report.add(std::move(entry));
  }
}

}  // namespace aclshim
