// Generated from the specs' adapters by templates/adapters/op_declare.cc.j2. Do not edit.
#include "transform/graph_ir/op_declare/quantize_ops_declare.h"

#include <string>
#include <vector>

namespace mindspore::transform {

// AscendDequant
INPUT_MAP(AscendDequant) = {{1, INPUT_DESC(x)}, {2, INPUT_DESC(deq_scale)}};
ATTR_MAP(AscendDequant) = {
  {"sqrt_mode", ATTR_DESC(sqrt_mode, AnyTraits<bool>())},
  {"relu_flag", ATTR_DESC(relu_flag, AnyTraits<bool>())},
  {"dtype", ATTR_DESC(dtype, AnyTraits<GEType>())}};
OUTPUT_MAP(AscendDequant) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(AscendDequant, kNameAscendDequant, ADPT_DESC(AscendDequant))

// AscendQuant
INPUT_MAP(AscendQuant) = {{1, INPUT_DESC(x)}};
ATTR_MAP(AscendQuant) = {
  {"scale", ATTR_DESC(scale, AnyTraits<float>())},
  {"offset", ATTR_DESC(offset, AnyTraits<float>())},
  {"sqrt_mode", ATTR_DESC(sqrt_mode, AnyTraits<bool>())},
  {"round_mode", ATTR_DESC(round_mode, AnyTraits<std::string>())}};
OUTPUT_MAP(AscendQuant) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(AscendQuant, kNameAscendQuant, ADPT_DESC(AscendQuant))

// Cast
INPUT_MAP(Cast) = {{1, INPUT_DESC(x)}};
INPUT_ATTR_MAP(Cast) = {{2, ATTR_DESC(dst_type, AnyTraits<GEType>())}};
ATTR_MAP(Cast) = EMPTY_ATTR_MAP;
OUTPUT_MAP(Cast) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(Cast, prim::kPrimCast->name(), ADPT_DESC(Cast))

}  // namespace mindspore::transform
