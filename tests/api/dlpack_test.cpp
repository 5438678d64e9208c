// DLPack, with the structs of its own header.
#include "support/array.hpp"

#include <dlpack/dlpack.h>
#include <ferry/dlpack.h>

#include <complex>

namespace ferry::test {
namespace {

struct DlPack : testing::Test {
  double matrix[2][3] = {{1, 2, 3}, {4, 5, 6}};
  int64_t shape[2] = {2, 3}, strides[2] = {3, 1};
  DLManagedTensor tensor = {
      {matrix, {kDLCPU, 0}, 2, {kDLFloat, 64, 1}, shape, nullptr, 0}, nullptr, nullptr};
  DLManagedTensor *given = nullptr;
  ferry_array view{};

  std::vector<double> elements() const {
    std::vector<double> all(view.extent[0] * view.extent[1]);
    expect_ok(ferry_copy(view, FERRY_ARRAY(all.data(), view.extent[0], view.extent[1])));
    return all;
  }
};

TEST_F(DlPack, TakesShapeStridesAndOffset) {
  expect_ok(ferry_from_dlpack(&tensor, &view));
  EXPECT_EQ(elements(), (std::vector<double>{1, 2, 3, 4, 5, 6}));
  shape[1] = strides[0] = 2;
  strides[1] = -1;
  tensor.dl_tensor.strides = strides;
  tensor.dl_tensor.byte_offset = 2 * sizeof(double);
  expect_ok(ferry_from_dlpack(&tensor, &view));
  EXPECT_EQ(elements(), (std::vector<double>{3, 2, 5, 4}));
}

TEST_F(DlPack, NamesEachTypeBothWays) {
  const auto check = [&]<class T>(T value, DLDataTypeCode code) {
    expect_ok(ferry_to_dlpack(FERRY_SCALAR(&value), &given));
    EXPECT_EQ(given->dl_tensor.dtype.code, code);
    EXPECT_EQ(given->dl_tensor.dtype.bits, 8 * sizeof value);
    expect_ok(ferry_from_dlpack(given, &view));
    EXPECT_EQ(view.type, FERRY_SCALAR(&value).type);
    given->deleter(given);
  };
  check(int8_t{}, kDLInt);
  check(int64_t{}, kDLInt);
  check(uint16_t{}, kDLUInt);
  check(float{}, kDLFloat);
  check(std::complex<double>{}, kDLComplex);
}

TEST_F(DlPack, GivesTheDevicesCopyOfAResidentArray) {
  const Kept all(FERRY_ARRAY(&matrix[0][0], 2, 3));
  expect_ok(ferry_negate(all, all));
  const ferry_status status = ferry_to_dlpack(ferry_section(all, 1, 0, 2, 2), &given);
  if (!backend_is("cuda") && !backend_is("debug") && !backend_is("openmp") && status != FERRY_OK)
    return expect_refusal(status, FERRY_UNSUPPORTED, "ferry_to_dlpack", "array");
  ASSERT_EQ(status, FERRY_OK);
  EXPECT_EQ(given->dl_tensor.device.device_type, backend_is("cuda") ? kDLCUDA : kDLCPU);
  EXPECT_EQ(given->dl_tensor.strides[1], 2);
  expect_ok(ferry_from_dlpack(given, &view));
  given->deleter(given);
  EXPECT_EQ(elements(), (std::vector<double>{-1, -3, -4, -6}));
  expect_ok(ferry_fill(FERRY_VALUE(9), view));
  expect_ok(ferry_fetch(all));
  EXPECT_EQ(matrix[1][2] + matrix[1][1], 9 - 5);
}

TEST_F(DlPack, KeepsAViewReadOnlyInTheVersionedForm) {
  const ferry_array constant = with_flags(FERRY_ARRAY(&matrix[0][0], 2, 3), FERRY_READ_ONLY);
  EXPECT_INVALID(ferry_to_dlpack(constant, &given), "array");
  // As DLPack 1 lays it out, which older headers lack.
  struct Versioned {
    uint32_t major, minor;
    void *context;
    void (*deleter)(DLManagedTensorVersioned *);
    uint64_t flags;
    DLTensor tensor;
  };
  DLManagedTensorVersioned *made = nullptr;
  expect_ok(ferry_to_dlpack_versioned(constant, &made));
  auto &fields = *reinterpret_cast<Versioned *>(made);
  EXPECT_TRUE(fields.major == 1 && fields.flags == 1 && fields.tensor.data == matrix);
  expect_ok(ferry_from_dlpack_versioned(made, &view));
  EXPECT_INVALID(ferry_fill(FERRY_VALUE(0), view), "out");
  fields.major = 2;
  EXPECT_REFUSED(ferry_from_dlpack_versioned(made, &view), FERRY_UNSUPPORTED, "tensor");
  fields.deleter(made);
}

TEST_F(DlPack, RefusesWhatTheOtherSideCannotHold) {
  const auto refuses = [&](ferry_status status, const std::function<void(DLTensor &)> &spoil) {
    DLManagedTensor spoilt = tensor;
    spoil(spoilt.dl_tensor);
    EXPECT_REFUSED(ferry_from_dlpack(&spoilt, &view), status, "tensor");
    EXPECT_EQ(view.data, nullptr);
  };
  refuses(FERRY_UNSUPPORTED, [](DLTensor &t) { t.dtype.bits = 16; });
  refuses(FERRY_UNSUPPORTED, [](DLTensor &t) { t.dtype.lanes = 2; });
  refuses(FERRY_UNSUPPORTED, [](DLTensor &t) { t.device = {kDLROCM, 0}; });
  refuses(FERRY_UNSUPPORTED, [](DLTensor &t) { t.device = {kDLCUDA, 99}; });
  refuses(FERRY_INVALID_ARGUMENT, [](DLTensor &t) { t.ndim = 16; });
  refuses(FERRY_INVALID_ARGUMENT, [](DLTensor &t) { t.data = nullptr; });
  strides[0] = INT64_MAX;
  refuses(FERRY_INVALID_ARGUMENT, [&](DLTensor &t) { t.strides = strides; });
  EXPECT_INVALID(ferry_from_dlpack(nullptr, &view), "tensor");
  ferry_array uneven = FERRY_ARRAY(&matrix[0][0], 2);
  uneven.stride[0] = 12;
  EXPECT_INVALID(ferry_to_dlpack(uneven, &given), "array");
  EXPECT_INVALID(ferry_to_dlpack(FERRY_ARRAY(&tensor, 1), &given), "array");
  EXPECT_EQ(given, nullptr);
}

} // namespace
} // namespace ferry::test
