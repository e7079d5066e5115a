#include "tests/reliability/fuzz/rules.h"

#include <algorithm>
#include <array>
#include <atomic>

#include "acl/acl.h"
#include "acl/acl_op_compiler.h"
#include "acl/ops/acl_cblas.h"
#include "tests/reliability/fuzz/image_files.h"
#include "tests/reliability/fuzz/offline.h"
#include "tests/reliability/fuzz/values.h"

namespace acl_test::fuzz {
namespace {

constexpr Bits kForever = ~Bits{0};
constexpr Bits kGranule = 2 << 20;
constexpr Bits kPictureBytes = 32 << 10;

// The first rule that fits is used. Functions and names are patterns; types are exact, and an
// empty list of them fits all.
struct Rule {
  std::string_view functions;
  std::string_view types;
  std::string_view names;
  Maker make;
};

void do_nothing(void* /*argument*/) {}

Bits callback_thread(Draft& draft) { return draft.surroundings.callback_thread; }

// The caller owns the array that it is given.
Bits shape_output(Draft& draft) {
  auto* shape = draft.scratch<int64_t*>();
  draft.blocks.emplace_back(shape,
                            [block = draft.blocks.back()](int64_t** array) { delete[] * array; });
  return bits_of(shape);
}

Maker new_object(std::string_view kind) { return fuzz::new_object(*find_kind(kind)); }

std::vector<Rule> memory_rules() {
  return {
      {"aclshimCheckHostRange", "", "objectSize", size({4096})},
      {"aclrtMallocHost*", "void**", "*", new_object("pinned")},
      {"aclrtMalloc*", "void**", "*", new_object("device")},
      {"aclrtReserveMemAddress", "void**", "*", new_object("reserved")},
      {"aclrtFree", "", "*", memory_to_free("device")},
      {"aclrtFreeHost", "", "*", memory_to_free("pinned")},
      {"*", "void*", "virPtr", memory_to_free("reserved")},
      {"aclrtReserveMemAddress|aclrtMallocPhysical|aclrtMapMem", "", "size",
       size({kGranule, kGranule, 2 * kGranule})},
      {"aclrtMalloc*", "", "size", size({64, 100, 4096, 4096, 8192})},
      {"aclrtHost*", "void*", "ptr", pageable_memory},
      // No less than any copy: CUDA fails one whose memory is being partly registered just then.
      {"aclrtHostRegister*", "", "size", size({4096, 8192})},
      {"aclrtMemcpy2d*", "", "?pitch", size({16, 32, 64})},
      {"aclrtMemcpy2d*", "", "width|height", size({1, 2, 16})},
      {"aclrtMemcpyBatch*", "", "dsts", array_of(device_memory)},
      {"aclrtMemcpyBatch*", "", "srcs", array_of(pageable_memory)},
      {"aclrtMemcpyBatch*", "", "destMax", array_of(size({64}))},
      {"aclrtMemcpyBatch*", "", "sizes", array_of(size({8, 64}))},
      {"aclrtMemcpyBatch*", "", "attrs", batch_attributes},
      {"aclrtMemcpyBatch*", "", "attrsIndexes", array_of(number({0}))},
      {"aclrtMemcpyBatch*", "", "numAttrs", size({1})},
      {"*", "aclrtMemcpyKind", "*", number({0, 1, 2, 3, 4, 4, 4, 4})},
      {"*", "aclrtPhysicalMemProp*|const aclrtPhysicalMemProp*", "*", physical_properties},
      {"*", "aclrtMallocConfig*", "*", malloc_config},
      {"*", "void*|const void*", "dst|src|devPtr|ptr|data|dataBuffer", any_memory},
      {"*", "void*", "tensorData|addr|devAddr|outputAddr|leftValue|rightValue", device_memory},
      {"*", "", "destMax|maxCount", size({4096, 4096, 64})},
      {"aclCreate*Array|aclCreate*List", "", "size", size({0, 1, 2})},
      {"*", "size_t|uint64_t", "size|count|outputSize", size({1, 8, 64, 64, 4096})},
  };
}

std::vector<Rule> stream_rules() {
  return {
      {"*", "", "falseStream|reserve|expectPtr|workspace|aicoreEvents", number({0}, device_memory)},
      {"aclrtCreateStreamWithConfig", "", "flag", number({0, 1, ACL_STREAM_PERSISTENT})},
      // A wait for an external event that nobody records would rightly never end.
      {"aclrtCreateEvent*", "", "flag",
       number({ACL_EVENT_SYNC, ACL_EVENT_TIME_LINE},
              [](Draft& draft) { return wild_number(draft) & ~Bits{ACL_EVENT_EXTERNAL}; })},
      {"aclmdlRIBindStream", "", "flag", number({0, ACL_MODEL_STREAM_FLAG_DEFAULT})},
      {"aclrtHostRegisterV2", "", "flag", number({ACL_HOST_REG_MAPPED, ACL_HOST_REG_PINNED})},
      // Any word is at least 0, so the wait ends.
      {"aclrtValueWait", "", "value", [](Draft&) { return Bits{0}; }},
      {"aclrtValueWait", "", "flag", number({ACL_STREAM_WAIT_VALUE_GEQ}, huge_size)},
      {"aclrtSetOpExecuteTimeOutV2", "", "timeout", number({547'000'000, 1000})},
      {"aclrtSynchronize*", "", "timeout", number({kForever, 0, 1000})},
      {"aclrtProcessReport", "", "timeout", number({0, 1}, [](Draft&) { return ~Bits{1}; })},
      {"*", "", "threadId", callback_thread},
      {"*", "aclrtCallback|aclrtHostFunc|aclrtExceptionInfoCallback", "*",
       or_null(number({reinterpret_cast<Bits>(&do_nothing)}))},
      {"*", "void*", "userData|args", wild_number},
      {"*", "aclmdlRICaptureMode", "*", number({0, 1, 2, 2, 2, 2})},
      {"*", "aclmdlRICaptureMode*|aclrtStreamAttrValue*", "*", array_of(number({0, 1}))},
      {"*", "aclmdlRICondTaskParams", "*", conditional_task},
      {"*", "const aclrtRandomNumTaskInfo*", "*", random_task},
      // Only the exception callback is given one of these.
      {"*", "const aclrtExceptionInfo*", "*", or_null(number({0}))},
      {"*", "aclrtDevAttr", "*", number({101, 201, 301})},
      {"*", "aclrtStreamAttr", "*", number({1, 2, 3, 4})},
  };
}

std::vector<Rule> offline_rules() {
  return {
      {"aclmdlLoad*", "uint32_t*", "modelId", new_object("modelId")},
      {"*", "uint32_t", "modelId", handle("modelId")},
      {"*", "", "modelPath|fileName", model_path},
      {"*", "const void*", "model", model_bytes},
      {"*", "", "modelSize", model_size},
      {"*", "", "workPtr|weightPtr", device_memory},
      {"aclmdl*", "size_t", "workSize|weightSize", size({4, 4096, 4096})},
      {"aclmdlSetDump", "", "*", path("config.json")},
      {"aclmdl*", "size_t|uint64_t", "index|batchIndex", number({0, 0, 0, 1})},
      {"aclmdl*", "", "batchSize|height|width|srcImageSize?", number({1, 2, 2})},
      {"*", "size_t", "gearCount", size({2})},
      {"*", "const aclmdlIODims*", "*", gear_dims},
      {"*", "aclmdlIODims*", "*", output(2 * sizeof(aclmdlIODims))},
      {"*", "aclmdlIODimsRange*", "*", output(sizeof(aclmdlIODimsRange))},
      {"*", "aclmdlBatch*", "*", output(sizeof(aclmdlBatch))},
      {"*", "aclmdlHW*", "*", output(sizeof(aclmdlHW))},
      {"*", "aclAippInfo*", "*", output(sizeof(aclAippInfo))},
      {"*", "aclmdlInputAippType*", "*", output(4)},
  };
}

std::vector<Rule> single_operator_rules() {
  return {
      {"*", "", "opType",
       any_text({"Add", "Pow", "Neg", "Cast", "SoftmaxV2", "ArgMaxV2", "Slice", "Transpose",
                 "ReduceSum", "BatchMatMul", "GEMM", "Conv2D"})},
      {"*", "", "attrName",
       any_text({"axes", "dst_type", "keep_dims", "adj_x1", "strides", "pads"})},
      {"*", "", "modelDir", path("")},
      {"aclop*", "", "inputDesc|outputDesc", array_of(handle("aclTensorDesc*"))},
      {"aclop*", "", "inputs|outputs", array_of(handle("aclDataBuffer*"))},
      {"aclop*", "", "numInputs", size({1, 2, 2, 3, 5})},
      {"aclop*", "", "numOutputs", size({1})},
      {"*", "", "compileFlag", number({ACL_COMPILE_SYS})},
      // Each element is read as two lengths, or two types.
      {"aclop*", "const int*|const uint8_t*|const aclDataType[]", "*",
       array_of(number({0, 1, 2}, [](Draft&) { return ~Bits{0}; }))},
      {"aclop*", "const int64_t* const[]", "*", array_of(integers({1}))},
      {"aclop*", "const char**", "*", array_of(text("fuzz"))},
      {"aclGetCompileopt", "", "value", output(64)},
      {"aclGetCompileopt", "", "length", number({64}, [](Draft&) { return Bits{0}; })},
      {"aclblas*", "", "alpha|beta|matrix?|a|x|y", device_memory},
      {"aclblas*", "", "ld?|inc?", number({~Bits{0}})},
      {"aclblas*", "", "trans[AB]", number({ACL_TRANS_N, ACL_TRANS_T})},
      {"aclblas*", "", "transC|type", number({0})},
      {"aclblas*", "", "dataType?", number({ACL_FLOAT16, ACL_FLOAT16, ACL_FLOAT16, ACL_FLOAT})},
  };
}

void ignore_frame(void* /*input*/, void* /*output*/, void* /*userData*/) {}

Bits picture_memory(Draft& draft) { return memory_of("picture", draft); }

// The encoder writes here when it runs, which in a model may be much later.
Bits jpeg_capacity(Draft& draft) {
  static std::array<std::atomic<uint32_t>, 256> words;
  auto& word = words[draft.random() % words.size()];
  word = kPictureBytes;
  return draft.wild ? 0 : bits_of(&word);
}

// A good picture is NV12, and has 128 by 16 pixels.
std::vector<Rule> dvpp_rules() {
  constexpr std::string_view kAll = "acldvpp*|aclv[de][en]c*";
  // Eight bytes could set a callback to a wild address.
  const Maker parameter_length = number({4}, number({0, 3, 5, 64}, huge_size));
  return {
      {"acldvppMalloc*", "void**", "*", new_object("picture")},
      {"acldvppMalloc*", "", "size", size({kPictureBytes})},
      {"acldvppFree", "", "*", memory_to_free("picture")},
      {"acldvppJpeg*Info*|acldvppJpegPredictDec*", "", "data", file_bytes(kJpeg)},
      {"acldvppJpeg*Info*|acldvppJpegPredictDec*", "", "size|dataSize", file_size(kJpeg)},
      {"acldvppPng*Info|acldvppPngPredict*", "", "data", file_bytes(kPng)},
      {"acldvppPng*Info|acldvppPngPredict*", "", "dataSize", file_size(kPng)},
      {"acldvppPng*", "", "outputPixelFormat", number({12})},
      {"acldvppJpegEncodeAsync", "", "size", jpeg_capacity},
      {"acldvpp*DecodeAsync|acldvppSetStreamDescSize", "", "size", size({64})},
      {kAll, "uint8_t**|uint32_t**", "*", output(8)},
      {kAll, "", "data|dataDev|bufAddr", picture_memory},
      {"acldvppSetPicDescSize|*BufSize", "uint32_t", "*", size({kPictureBytes})},
      {"acldvppVpcBatch*", "", "size", size({1})},
      {kAll, "", "roiNums", array_of(size({1}))},
      {kAll, "acldvppRoiConfig**", "*", array_of(handle("acldvppRoiConfig*"))},
      {kAll, "acldvppBorderConfig**", "*", array_of(handle("acldvppBorderConfig*"))},
      {kAll, "acldvppPixelFormat", "*", number({1})},
      {kAll, "uint32_t", "*[wW]idth|widthStride", number({128})},
      {kAll, "uint32_t", "*[hH]eight|heightStride", number({16})},
      {"acldvpp*Roi*", "", "left|top", number({0})},
      {"acldvpp*Roi*", "", "right|bottom", number({15})},
      {"acldvppCreateBatchPicDesc", "", "*", size({1, 2})},
      {"acldvppGetPicDesc", "", "index", number({0})},
      {kAll, "aclvdecCallback|aclvencCallback", "*",
       or_null(number({reinterpret_cast<Bits>(&ignore_frame)}))},
      {"*SetChannelDescParam", "", "length", parameter_length},
      {"*GetChannelDescParam", "", "length", number({8}, [](Draft&) { return Bits{3}; })},
      {kAll, "", "param", array_of(number({0, 1}))},
      {kAll, "", "userdata", wild_number},
      {kAll, "uint16_t*|acldvppJpegFormat*", "*", output(4)},
  };
}

std::vector<Rule> descriptor_rules() {
  return {
      {"*", "const int64_t*", "stride", integers({2, 1})},
      {"*", "const int64_t*", "*", integers({4, 2, 1})},
      {"*", "int64_t[]", "*", integers({1, 8})},
      {"*", "const bool*|const float*", "*", output(kArrayLength * sizeof(float))},
      {"aclCreateScalar", "void*", "*", array_of(number({0, 1}))},
      {"*", "const aclTensor* const*", "*", array_of(handle("aclTensor*"))},
      {"*", "const aclScalar* const*", "*", array_of(handle("aclScalar*"))},
      {"*", "int64_t**", "viewDims", or_null(shape_output)},
      {"*", "aclDataType", "*", number({ACL_FLOAT, ACL_FLOAT, ACL_FLOAT16, ACL_INT64, ACL_BOOL})},
      {"*", "aclFormat", "*", number({ACL_FORMAT_ND, ACL_FORMAT_NCHW})},
      {"*", "void*", "stamp", handle("stamp")},
      {"aclprofRangeStart", "uint32_t*", "*", new_object("range")},
      {"aclprofRangeStop", "", "*", handle("range")},
      {"*", "", "deviceIdList", array_of(number({0}))},
      {"*", "", "deviceNums", size({1})},
      {"*", "", "dataTypeConfig", number({0x1, 0x83})},
      {"aclInit", "", "*", path("config.json")},
      {"*", "const char*", "*[Pp]ath", path("output")},
      {"*", "", "pkgName", text("runtime")},
      {"*", "", "inputLayout", text("BSND")},
      {"*", "", "softmaxLayout", text("same_as_input")},
      {"*", "char*", "cacheMode", text("Norm")},
      {"*", "", "scatterMode", text("None")},
      {"*", "const char*", "*", text("fuzz")},
      {"*", "int|uint32_t|uint64_t|size_t", "*Len|*Length|length", size({1, 4})},
      {"*", "int|uint64_t|size_t", "*Num|num*|*Count", size({2, 2, 2, 2, 1, 0})},
  };
}

std::vector<Rule> general_rules() {
  return {
      {"*", "int32_t|const int32_t|uint32_t", "deviceId|userDevid", number({0, 0, 0, 0, 0, 0, 1})},
      {"*", "", "peerDeviceId", number({1})},
      {"*", "int64_t|uint32_t|uint64_t|size_t", "flag|flags|offset|alignment|workspaceSize",
       number({0})},
      {"*", "int32_t*|int32_t* const|uint32_t*|float*", "*", output(4)},
      {"aclGetTensorDescDimRange", "int64_t*", "*", output(16)},
      {"*", "int64_t*|uint64_t*|size_t*|void**|uint64_t**|const aclCannAttr**", "*", output(8)},
      {"*",
       "aclrtRunMode*|aclrtStreamStatus*|aclrtEventStatus*|aclrtEventRecordedStatus*|"
       "aclrtEventWaitStatus*|aclmdlRICaptureStatus*|aclrtFloatOverflowMode*",
       "*", output(4)},
      {"*", "aclrtUuid*", "*", output(sizeof(aclrtUuid))},
      {"*", "aclrtPtrAttributes*", "*", output(sizeof(aclrtPtrAttributes))},
      {"*", "aclrtUtilizationInfo*", "*", output(sizeof(aclrtUtilizationInfo))},
      {"*", "aclrtMemUsageInfo*", "*", output(kArrayLength * sizeof(aclrtMemUsageInfo))},
      {"*", "aclCANNPackageVersion*", "*", output(sizeof(aclCANNPackageVersion))},
      {"*", "char*", "versionStr", output(ACL_PKG_VERSION_MAX_SIZE)},
  };
}

bool fits(const Rule& rule, const Function& function, const Parameter& parameter) {
  const auto types = split(rule.types, '|');
  return matches(rule.functions, function.name) && matches(rule.names, parameter.name) &&
         (types.empty() || std::find(types.begin(), types.end(), parameter.type) != types.end());
}

// Enumerations and plain numbers. The other typedefs hide a pointer or a structure.
bool is_number(const std::string& type) {
  return type.find_first_of("*[") == std::string::npos &&
         !matches("aclrtAllocator*|*Handle|*Callback|*Func|*Params", type);
}

}  // namespace

Maker maker_for(const Function& function, const Parameter& parameter) {
  static const std::vector<Rule> groups[] = {
      dvpp_rules(),   offline_rules(),    single_operator_rules(), stream_rules(),
      memory_rules(), descriptor_rules(), general_rules()};
  for (const auto& group : groups) {
    for (const Rule& rule : group) {
      if (fits(rule, function, parameter)) {
        return rule.make;
      }
    }
  }
  const std::string_view type = parameter.type;
  if (find_kind(type) != nullptr) {
    return handle(type);
  }
  if (const Kind* made = find_kind(type.substr(0, type.size() - 1)); made && type.ends_with('*')) {
    return fuzz::new_object(*made);
  }
  return is_number(parameter.type) ? number({0, 0, 1, 1, 2, 3}) : nullptr;
}

}  // namespace acl_test::fuzz
