// Generated from the specs' adapters by templates/adapters/op_declare.cc.j2. Do not edit.
#include "transform/graph_ir/op_declare/optimization_ops_declare.h"

#include <string>
#include <vector>

namespace mindspore::transform {

// ApplyAdadeltaD
INPUT_MAP(ApplyAdadeltaD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(accum)},
  {3, INPUT_DESC(accum_update)},
  {4, INPUT_DESC(lr)},
  {5, INPUT_DESC(rho)},
  {6, INPUT_DESC(epsilon)},
  {7, INPUT_DESC(grad)}};
ATTR_MAP(ApplyAdadeltaD) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyAdadeltaD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(accum)}, {2, OUTPUT_DESC(accum_update)}};
REG_ADPT_DESC(ApplyAdadeltaD, kNameApplyAdadelta, ADPT_DESC(ApplyAdadeltaD))

// ApplyAdagradD
INPUT_MAP(ApplyAdagradD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(accum)},
  {3, INPUT_DESC(lr)},
  {4, INPUT_DESC(grad)}};
ATTR_MAP(ApplyAdagradD) = {
  {"update_slots", ATTR_DESC(update_slots, AnyTraits<bool>())},
  {"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyAdagradD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(accum)}};
REG_ADPT_DESC(ApplyAdagradD, kNameApplyAdagrad, ADPT_DESC(ApplyAdagradD))

// ApplyAdagradV2D
INPUT_MAP(ApplyAdagradV2D) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(accum)},
  {3, INPUT_DESC(lr)},
  {4, INPUT_DESC(grad)}};
ATTR_MAP(ApplyAdagradV2D) = {
  {"epsilon", ATTR_DESC(epsilon, AnyTraits<float>())},
  {"update_slots", ATTR_DESC(update_slots, AnyTraits<bool>())},
  {"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyAdagradV2D) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(accum)}};
REG_ADPT_DESC(ApplyAdagradV2D, kNameApplyAdagradV2D, ADPT_DESC(ApplyAdagradV2D))

// ApplyProximalAdagradD
INPUT_MAP(ApplyProximalAdagradD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(accum)},
  {3, INPUT_DESC(lr)},
  {4, INPUT_DESC(l1)},
  {5, INPUT_DESC(l2)},
  {6, INPUT_DESC(grad)}};
ATTR_MAP(ApplyProximalAdagradD) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyProximalAdagradD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(accum)}};
REG_ADPT_DESC(ApplyProximalAdagradD, kNameApplyProximalAdagrad, ADPT_DESC(ApplyProximalAdagradD))

// ApplyAdamD
INPUT_MAP(ApplyAdamD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(m)},
  {3, INPUT_DESC(v)},
  {4, INPUT_DESC(beta1_power)},
  {5, INPUT_DESC(beta2_power)},
  {6, INPUT_DESC(lr)},
  {7, INPUT_DESC(beta1)},
  {8, INPUT_DESC(beta2)},
  {9, INPUT_DESC(epsilon)},
  {10, INPUT_DESC(grad)}};
ATTR_MAP(ApplyAdamD) = {
  {"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())},
  {"use_nesterov", ATTR_DESC(use_nesterov, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyAdamD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(m)}, {2, OUTPUT_DESC(v)}};
REG_ADPT_DESC(ApplyAdamD, kNameApplyAdam, ADPT_DESC(ApplyAdamD))

// ApplyAdaMaxD
INPUT_MAP(ApplyAdaMaxD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(m)},
  {3, INPUT_DESC(v)},
  {4, INPUT_DESC(beta1_power)},
  {5, INPUT_DESC(lr)},
  {6, INPUT_DESC(beta1)},
  {7, INPUT_DESC(beta2)},
  {8, INPUT_DESC(epsilon)},
  {9, INPUT_DESC(grad)}};
ATTR_MAP(ApplyAdaMaxD) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyAdaMaxD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(m)}, {2, OUTPUT_DESC(v)}};
REG_ADPT_DESC(ApplyAdaMaxD, kNameApplyAdaMax, ADPT_DESC(ApplyAdaMaxD))

// ApplyCenteredRMSProp
INPUT_MAP(ApplyCenteredRMSProp) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(mg)},
  {3, INPUT_DESC(ms)},
  {4, INPUT_DESC(mom)},
  {5, INPUT_DESC(grad)},
  {6, INPUT_DESC(lr)},
  {7, INPUT_DESC(rho)},
  {8, INPUT_DESC(momentum)},
  {9, INPUT_DESC(epsilon)}};
ATTR_MAP(ApplyCenteredRMSProp) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyCenteredRMSProp) = {{0, OUTPUT_DESC(var)}};
REG_ADPT_DESC(ApplyCenteredRMSProp, kNameApplyCenteredRMSProp, ADPT_DESC(ApplyCenteredRMSProp))

// ApplyFtrl
INPUT_MAP(ApplyFtrl) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(accum)},
  {3, INPUT_DESC(linear)},
  {4, INPUT_DESC(grad)},
  {5, INPUT_DESC(lr)},
  {6, INPUT_DESC(l1)},
  {7, INPUT_DESC(l2)},
  {8, INPUT_DESC(lr_power)}};
ATTR_MAP(ApplyFtrl) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyFtrl) = {{0, OUTPUT_DESC(var)}};
REG_ADPT_DESC(ApplyFtrl, kNameApplyFtrl, ADPT_DESC(ApplyFtrl))

// ApplyGradientDescent
INPUT_MAP(ApplyGradientDescent) = {{1, INPUT_DESC(var)}, {2, INPUT_DESC(alpha)}, {3, INPUT_DESC(delta)}};
ATTR_MAP(ApplyGradientDescent) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyGradientDescent) = {{0, OUTPUT_DESC(var)}};
REG_ADPT_DESC(ApplyGradientDescent, kNameApplyGradientDescent, ADPT_DESC(ApplyGradientDescent))

// ApplyProximalGradientDescent
INPUT_MAP(ApplyProximalGradientDescent) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(alpha)},
  {3, INPUT_DESC(l1)},
  {4, INPUT_DESC(l2)},
  {5, INPUT_DESC(delta)}};
ATTR_MAP(ApplyProximalGradientDescent) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyProximalGradientDescent) = {{0, OUTPUT_DESC(var)}};
REG_ADPT_DESC(
  ApplyProximalGradientDescent,
  kNameApplyProximalGradientDescent,
  ADPT_DESC(ApplyProximalGradientDescent))

// ApplyRMSPropD
INPUT_MAP(ApplyRMSPropD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(ms)},
  {3, INPUT_DESC(mom)},
  {4, INPUT_DESC(lr)},
  {5, INPUT_DESC(grad)}};
INPUT_ATTR_MAP(ApplyRMSPropD) = {
  {6, ATTR_DESC(rho, AnyTraits<float>())},
  {7, ATTR_DESC(momentum, AnyTraits<float>())},
  {8, ATTR_DESC(epsilon, AnyTraits<float>())}};
ATTR_MAP(ApplyRMSPropD) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyRMSPropD) = {{0, OUTPUT_DESC(var)}};
REG_ADPT_DESC(ApplyRMSPropD, kNameApplyRMSProp, ADPT_DESC(ApplyRMSPropD))

// ApplyMomentum
INPUT_MAP(ApplyMomentum) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(accum)},
  {3, INPUT_DESC(lr)},
  {4, INPUT_DESC(grad)},
  {5, INPUT_DESC(momentum)}};
ATTR_MAP(ApplyMomentum) = {
  {"use_nesterov", ATTR_DESC(use_nesterov, AnyTraits<bool>())},
  {"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyMomentum) = {{0, OUTPUT_DESC(var)}};
REG_ADPT_DESC(ApplyMomentum, kNameApplyMomentum, ADPT_DESC(ApplyMomentum))

// SGD
INPUT_MAP(SGD) = {
  {1, INPUT_DESC(parameters)},
  {2, INPUT_DESC(gradient)},
  {3, INPUT_DESC(learning_rate)},
  {4, INPUT_DESC(accum)},
  {5, INPUT_DESC(momentum)},
  {6, INPUT_DESC(stat)}};
ATTR_MAP(SGD) = {
  {"dampening", ATTR_DESC(dampening, AnyTraits<float>())},
  {"weight_decay", ATTR_DESC(weight_decay, AnyTraits<float>())},
  {"nesterov", ATTR_DESC(nesterov, AnyTraits<bool>())}};
OUTPUT_MAP(SGD) = {{0, OUTPUT_DESC(parameters)}};
REG_ADPT_DESC(SGD, kNameSGD, ADPT_DESC(SGD))

// ApplyAddSignD
INPUT_MAP(ApplyAddSignD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(m)},
  {3, INPUT_DESC(lr)},
  {4, INPUT_DESC(alpha)},
  {5, INPUT_DESC(sign_decay)},
  {6, INPUT_DESC(beta)},
  {7, INPUT_DESC(grad)}};
ATTR_MAP(ApplyAddSignD) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyAddSignD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(m)}};
REG_ADPT_DESC(ApplyAddSignD, kNameApplyAddSignD, ADPT_DESC(ApplyAddSignD))

// ApplyPowerSignD
INPUT_MAP(ApplyPowerSignD) = {
  {1, INPUT_DESC(var)},
  {2, INPUT_DESC(m)},
  {3, INPUT_DESC(lr)},
  {4, INPUT_DESC(logbase)},
  {5, INPUT_DESC(sign_decay)},
  {6, INPUT_DESC(beta)},
  {7, INPUT_DESC(grad)}};
ATTR_MAP(ApplyPowerSignD) = {{"use_locking", ATTR_DESC(use_locking, AnyTraits<bool>())}};
OUTPUT_MAP(ApplyPowerSignD) = {{0, OUTPUT_DESC(var)}, {1, OUTPUT_DESC(m)}};
REG_ADPT_DESC(ApplyPowerSignD, kNameApplyPowerSign, ADPT_DESC(ApplyPowerSignD))

}  // namespace mindspore::transform
