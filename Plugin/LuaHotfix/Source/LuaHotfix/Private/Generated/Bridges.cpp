// Written by `cargo xtask generate`. Do not edit.
#include "CoreMinimal.h"
THIRD_PARTY_INCLUDES_START
#include "EngineServices.h"
#include "Binding/BindingTypes.h"
#include "Binding/BindingApi.h"
#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201703L
#include <string_view>
#endif
#if __cplusplus >= 202002L
#include <ranges>
#endif

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wmissing-declarations"
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#endif // __clang__
#endif // __GNUC__

namespace rust {
inline namespace cxxbridge1 {
// #include "rust/cxx.h"

#ifndef CXXBRIDGE1_PANIC
#define CXXBRIDGE1_PANIC
template <typename Exception>
void panic [[noreturn]] (const char *msg);
#endif // CXXBRIDGE1_PANIC

struct unsafe_bitcopy_t;

namespace {
template <typename T>
class impl;
} // namespace

class Opaque;

template <typename T>
::std::size_t size_of();
template <typename T>
::std::size_t align_of();

#ifndef CXXBRIDGE1_RUST_STRING
#define CXXBRIDGE1_RUST_STRING
class String final {
public:
  String() noexcept;
  String(const String &) noexcept;
  String(String &&) noexcept;
  ~String() noexcept;

  String(const std::string &);
  String(const char *);
  String(const char *, std::size_t);
  String(const char16_t *);
  String(const char16_t *, std::size_t);
#ifdef __cpp_char8_t
  String(const char8_t *s);
  String(const char8_t *s, std::size_t len);
#endif

  static String lossy(const std::string &) noexcept;
  static String lossy(const char *) noexcept;
  static String lossy(const char *, std::size_t) noexcept;
  static String lossy(const char16_t *) noexcept;
  static String lossy(const char16_t *, std::size_t) noexcept;

  String &operator=(const String &) & noexcept;
  String &operator=(String &&) & noexcept;

  explicit operator std::string() const;

  const char *data() const noexcept;
  char *data() noexcept;

  std::size_t size() const noexcept;
  std::size_t length() const noexcept;
  bool empty() const noexcept;

  const char *c_str() noexcept;

  std::size_t capacity() const noexcept;
  void reserve(size_t new_cap) noexcept;

  using iterator = char *;
  iterator begin() noexcept;
  iterator end() noexcept;

  using const_iterator = const char *;
  const_iterator begin() const noexcept;
  const_iterator end() const noexcept;
  const_iterator cbegin() const noexcept;
  const_iterator cend() const noexcept;

  bool operator==(const String &) const noexcept;
  bool operator!=(const String &) const noexcept;
  bool operator<(const String &) const noexcept;
  bool operator<=(const String &) const noexcept;
  bool operator>(const String &) const noexcept;
  bool operator>=(const String &) const noexcept;

  void swap(String &) noexcept;

  String(unsafe_bitcopy_t, const String &) noexcept;

private:
  struct lossy_t;
  String(lossy_t, const char *, std::size_t) noexcept;
  String(lossy_t, const char16_t *, std::size_t) noexcept;
  friend void swap(String &lhs, String &rhs) noexcept { lhs.swap(rhs); }

  std::array<std::uintptr_t, 3> repr;
};
#endif // CXXBRIDGE1_RUST_STRING

#ifndef CXXBRIDGE1_RUST_STR
#define CXXBRIDGE1_RUST_STR
class Str final {
public:
  Str() noexcept;
  Str(const String &) noexcept;
  Str(const std::string &);
  Str(const char *);
  Str(const char *, std::size_t);

  Str &operator=(const Str &) & noexcept = default;

  explicit operator std::string() const;
#if __cplusplus >= 201703L
  explicit operator std::string_view() const;
#endif

  const char *data() const noexcept;
  std::size_t size() const noexcept;
  std::size_t length() const noexcept;
  bool empty() const noexcept;

  Str(const Str &) noexcept = default;
  ~Str() noexcept = default;

  using iterator = const char *;
  using const_iterator = const char *;
  const_iterator begin() const noexcept;
  const_iterator end() const noexcept;
  const_iterator cbegin() const noexcept;
  const_iterator cend() const noexcept;

  bool operator==(const Str &) const noexcept;
  bool operator!=(const Str &) const noexcept;
  bool operator<(const Str &) const noexcept;
  bool operator<=(const Str &) const noexcept;
  bool operator>(const Str &) const noexcept;
  bool operator>=(const Str &) const noexcept;

  void swap(Str &) noexcept;

private:
  class uninit;
  Str(uninit) noexcept;
  friend impl<Str>;

  std::array<std::uintptr_t, 2> repr;
};
#endif // CXXBRIDGE1_RUST_STR

#ifndef CXXBRIDGE1_RUST_SLICE
#define CXXBRIDGE1_RUST_SLICE
namespace detail {
template <bool>
struct copy_assignable_if {};

template <>
struct copy_assignable_if<false> {
  copy_assignable_if() noexcept = default;
  copy_assignable_if(const copy_assignable_if &) noexcept = default;
  copy_assignable_if &operator=(const copy_assignable_if &) & noexcept = delete;
  copy_assignable_if &operator=(copy_assignable_if &&) & noexcept = default;
};
} // namespace detail

template <typename T>
class Slice final
    : private detail::copy_assignable_if<std::is_const<T>::value> {
public:
  using value_type = T;

  Slice() noexcept;
  Slice(T *, std::size_t count) noexcept;

  template <typename C>
  explicit Slice(C &c) : Slice(c.data(), c.size()) {}

  Slice &operator=(const Slice<T> &) & noexcept = default;
  Slice &operator=(Slice<T> &&) & noexcept = default;

  T *data() const noexcept;
  std::size_t size() const noexcept;
  std::size_t length() const noexcept;
  bool empty() const noexcept;

  T &operator[](std::size_t n) const noexcept;
  T &at(std::size_t n) const;
  T &front() const noexcept;
  T &back() const noexcept;

  Slice(const Slice<T> &) noexcept = default;
  ~Slice() noexcept = default;

  class iterator;
  iterator begin() const noexcept;
  iterator end() const noexcept;

  void swap(Slice &) noexcept;

private:
  class uninit;
  Slice(uninit) noexcept;
  friend impl<Slice>;
  friend void sliceInit(void *, const void *, std::size_t) noexcept;
  friend void *slicePtr(const void *) noexcept;
  friend std::size_t sliceLen(const void *) noexcept;

  std::array<std::uintptr_t, 2> repr;
};

#ifdef __cpp_deduction_guides
template <typename C>
explicit Slice(C &c)
    -> Slice<std::remove_reference_t<decltype(*std::declval<C>().data())>>;
#endif // __cpp_deduction_guides

template <typename T>
class Slice<T>::iterator final {
public:
#if __cplusplus >= 202002L
  using iterator_category = std::contiguous_iterator_tag;
#else
  using iterator_category = std::random_access_iterator_tag;
#endif
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = typename std::add_pointer<T>::type;
  using reference = typename std::add_lvalue_reference<T>::type;

  reference operator*() const noexcept;
  pointer operator->() const noexcept;
  reference operator[](difference_type) const noexcept;

  iterator &operator++() noexcept;
  iterator operator++(int) noexcept;
  iterator &operator--() noexcept;
  iterator operator--(int) noexcept;

  iterator &operator+=(difference_type) noexcept;
  iterator &operator-=(difference_type) noexcept;
  iterator operator+(difference_type) const noexcept;
  friend inline iterator operator+(difference_type lhs, iterator rhs) noexcept {
    return rhs + lhs;
  }
  iterator operator-(difference_type) const noexcept;
  difference_type operator-(const iterator &) const noexcept;

  bool operator==(const iterator &) const noexcept;
  bool operator!=(const iterator &) const noexcept;
  bool operator<(const iterator &) const noexcept;
  bool operator<=(const iterator &) const noexcept;
  bool operator>(const iterator &) const noexcept;
  bool operator>=(const iterator &) const noexcept;

private:
  friend class Slice;
  void *pos;
  std::size_t stride;
};

template <typename T>
Slice<T>::Slice() noexcept {
  sliceInit(this, reinterpret_cast<void *>(align_of<T>()), 0);
}

template <typename T>
Slice<T>::Slice(T *s, std::size_t count) noexcept {
  assert(s != nullptr || count == 0);
  sliceInit(this,
            s == nullptr && count == 0
                ? reinterpret_cast<void *>(align_of<T>())
                : const_cast<typename std::remove_const<T>::type *>(s),
            count);
}

template <typename T>
T *Slice<T>::data() const noexcept {
  return reinterpret_cast<T *>(slicePtr(this));
}

template <typename T>
std::size_t Slice<T>::size() const noexcept {
  return sliceLen(this);
}

template <typename T>
std::size_t Slice<T>::length() const noexcept {
  return this->size();
}

template <typename T>
bool Slice<T>::empty() const noexcept {
  return this->size() == 0;
}

template <typename T>
T &Slice<T>::operator[](std::size_t n) const noexcept {
  assert(n < this->size());
  auto ptr = static_cast<char *>(slicePtr(this)) + size_of<T>() * n;
  return *reinterpret_cast<T *>(ptr);
}

template <typename T>
T &Slice<T>::at(std::size_t n) const {
  if (n >= this->size()) {
    panic<std::out_of_range>("rust::Slice index out of range");
  }
  return (*this)[n];
}

template <typename T>
T &Slice<T>::front() const noexcept {
  assert(!this->empty());
  return (*this)[0];
}

template <typename T>
T &Slice<T>::back() const noexcept {
  assert(!this->empty());
  return (*this)[this->size() - 1];
}

template <typename T>
typename Slice<T>::iterator::reference
Slice<T>::iterator::operator*() const noexcept {
  return *static_cast<T *>(this->pos);
}

template <typename T>
typename Slice<T>::iterator::pointer
Slice<T>::iterator::operator->() const noexcept {
  return static_cast<T *>(this->pos);
}

template <typename T>
typename Slice<T>::iterator::reference Slice<T>::iterator::operator[](
    typename Slice<T>::iterator::difference_type n) const noexcept {
  auto ptr = static_cast<char *>(this->pos) + this->stride * n;
  return *reinterpret_cast<T *>(ptr);
}

template <typename T>
typename Slice<T>::iterator &Slice<T>::iterator::operator++() noexcept {
  this->pos = static_cast<char *>(this->pos) + this->stride;
  return *this;
}

template <typename T>
typename Slice<T>::iterator Slice<T>::iterator::operator++(int) noexcept {
  auto ret = iterator(*this);
  this->pos = static_cast<char *>(this->pos) + this->stride;
  return ret;
}

template <typename T>
typename Slice<T>::iterator &Slice<T>::iterator::operator--() noexcept {
  this->pos = static_cast<char *>(this->pos) - this->stride;
  return *this;
}

template <typename T>
typename Slice<T>::iterator Slice<T>::iterator::operator--(int) noexcept {
  auto ret = iterator(*this);
  this->pos = static_cast<char *>(this->pos) - this->stride;
  return ret;
}

template <typename T>
typename Slice<T>::iterator &Slice<T>::iterator::operator+=(
    typename Slice<T>::iterator::difference_type n) noexcept {
  this->pos = static_cast<char *>(this->pos) + this->stride * n;
  return *this;
}

template <typename T>
typename Slice<T>::iterator &Slice<T>::iterator::operator-=(
    typename Slice<T>::iterator::difference_type n) noexcept {
  this->pos = static_cast<char *>(this->pos) - this->stride * n;
  return *this;
}

template <typename T>
typename Slice<T>::iterator Slice<T>::iterator::operator+(
    typename Slice<T>::iterator::difference_type n) const noexcept {
  auto ret = iterator(*this);
  ret.pos = static_cast<char *>(this->pos) + this->stride * n;
  return ret;
}

template <typename T>
typename Slice<T>::iterator Slice<T>::iterator::operator-(
    typename Slice<T>::iterator::difference_type n) const noexcept {
  auto ret = iterator(*this);
  ret.pos = static_cast<char *>(this->pos) - this->stride * n;
  return ret;
}

template <typename T>
typename Slice<T>::iterator::difference_type
Slice<T>::iterator::operator-(const iterator &other) const noexcept {
  auto diff = std::distance(static_cast<char *>(other.pos),
                            static_cast<char *>(this->pos));
  return diff / static_cast<typename Slice<T>::iterator::difference_type>(
                    this->stride);
}

template <typename T>
bool Slice<T>::iterator::operator==(const iterator &other) const noexcept {
  return this->pos == other.pos;
}

template <typename T>
bool Slice<T>::iterator::operator!=(const iterator &other) const noexcept {
  return this->pos != other.pos;
}

template <typename T>
bool Slice<T>::iterator::operator<(const iterator &other) const noexcept {
  return this->pos < other.pos;
}

template <typename T>
bool Slice<T>::iterator::operator<=(const iterator &other) const noexcept {
  return this->pos <= other.pos;
}

template <typename T>
bool Slice<T>::iterator::operator>(const iterator &other) const noexcept {
  return this->pos > other.pos;
}

template <typename T>
bool Slice<T>::iterator::operator>=(const iterator &other) const noexcept {
  return this->pos >= other.pos;
}

template <typename T>
typename Slice<T>::iterator Slice<T>::begin() const noexcept {
  iterator it;
  it.pos = slicePtr(this);
  it.stride = size_of<T>();
  return it;
}

template <typename T>
typename Slice<T>::iterator Slice<T>::end() const noexcept {
  iterator it = this->begin();
  it.pos = static_cast<char *>(it.pos) + it.stride * this->size();
  return it;
}

template <typename T>
void Slice<T>::swap(Slice &rhs) noexcept {
  std::swap(*this, rhs);
}
#endif // CXXBRIDGE1_RUST_SLICE

#ifndef CXXBRIDGE1_RUST_BITCOPY_T
#define CXXBRIDGE1_RUST_BITCOPY_T
struct unsafe_bitcopy_t final {
  explicit unsafe_bitcopy_t() = default;
};
#endif // CXXBRIDGE1_RUST_BITCOPY_T

#ifndef CXXBRIDGE1_RUST_VEC
#define CXXBRIDGE1_RUST_VEC
template <typename T>
class Vec final {
public:
  using value_type = T;

  Vec() noexcept;
  Vec(std::initializer_list<T>);
  Vec(const Vec &);
  Vec(Vec &&) noexcept;
  ~Vec() noexcept;

  Vec &operator=(Vec &&) & noexcept;
  Vec &operator=(const Vec &) &;

  std::size_t size() const noexcept;
  bool empty() const noexcept;
  const T *data() const noexcept;
  T *data() noexcept;
  std::size_t capacity() const noexcept;

  const T &operator[](std::size_t n) const noexcept;
  const T &at(std::size_t n) const;
  const T &front() const noexcept;
  const T &back() const noexcept;

  T &operator[](std::size_t n) noexcept;
  T &at(std::size_t n);
  T &front() noexcept;
  T &back() noexcept;

  void reserve(std::size_t new_cap);
  void push_back(const T &value);
  void push_back(T &&value);
  template <typename... Args>
  void emplace_back(Args &&...args);
  void truncate(std::size_t len);
  void clear();

  using iterator = typename Slice<T>::iterator;
  iterator begin() noexcept;
  iterator end() noexcept;

  using const_iterator = typename Slice<const T>::iterator;
  const_iterator begin() const noexcept;
  const_iterator end() const noexcept;
  const_iterator cbegin() const noexcept;
  const_iterator cend() const noexcept;

  void swap(Vec &) noexcept;

  Vec(unsafe_bitcopy_t, const Vec &) noexcept;

private:
  void reserve_total(std::size_t new_cap) noexcept;
  void set_len(std::size_t len) noexcept;
  void drop() noexcept;

  friend void swap(Vec &lhs, Vec &rhs) noexcept { lhs.swap(rhs); }

  std::array<std::uintptr_t, 3> repr;
};

template <typename T>
Vec<T>::Vec(std::initializer_list<T> init) : Vec{} {
  this->reserve_total(init.size());
  std::move(init.begin(), init.end(), std::back_inserter(*this));
}

template <typename T>
Vec<T>::Vec(const Vec &other) : Vec() {
  this->reserve_total(other.size());
  std::copy(other.begin(), other.end(), std::back_inserter(*this));
}

template <typename T>
Vec<T>::Vec(Vec &&other) noexcept : repr(other.repr) {
  new (&other) Vec();
}

template <typename T>
Vec<T>::~Vec() noexcept {
  this->drop();
}

template <typename T>
Vec<T> &Vec<T>::operator=(Vec &&other) & noexcept {
  this->drop();
  this->repr = other.repr;
  new (&other) Vec();
  return *this;
}

template <typename T>
Vec<T> &Vec<T>::operator=(const Vec &other) & {
  if (this != &other) {
    this->drop();
    new (this) Vec(other);
  }
  return *this;
}

template <typename T>
bool Vec<T>::empty() const noexcept {
  return this->size() == 0;
}

template <typename T>
const T &Vec<T>::operator[](std::size_t n) const noexcept {
  assert(n < this->size());
  auto data = reinterpret_cast<const char *>(this->data());
  return *reinterpret_cast<const T *>(data + n * size_of<T>());
}

template <typename T>
const T &Vec<T>::at(std::size_t n) const {
  if (n >= this->size()) {
    panic<std::out_of_range>("rust::Vec index out of range");
  }
  return (*this)[n];
}

template <typename T>
const T &Vec<T>::front() const noexcept {
  assert(!this->empty());
  return (*this)[0];
}

template <typename T>
const T &Vec<T>::back() const noexcept {
  assert(!this->empty());
  return (*this)[this->size() - 1];
}

template <typename T>
T &Vec<T>::operator[](std::size_t n) noexcept {
  assert(n < this->size());
  auto data = reinterpret_cast<char *>(this->data());
  return *reinterpret_cast<T *>(data + n * size_of<T>());
}

template <typename T>
T &Vec<T>::at(std::size_t n) {
  if (n >= this->size()) {
    panic<std::out_of_range>("rust::Vec index out of range");
  }
  return (*this)[n];
}

template <typename T>
T &Vec<T>::front() noexcept {
  assert(!this->empty());
  return (*this)[0];
}

template <typename T>
T &Vec<T>::back() noexcept {
  assert(!this->empty());
  return (*this)[this->size() - 1];
}

template <typename T>
void Vec<T>::reserve(std::size_t new_cap) {
  this->reserve_total(new_cap);
}

template <typename T>
void Vec<T>::push_back(const T &value) {
  this->emplace_back(value);
}

template <typename T>
void Vec<T>::push_back(T &&value) {
  this->emplace_back(std::move(value));
}

template <typename T>
template <typename... Args>
void Vec<T>::emplace_back(Args &&...args) {
  auto size = this->size();
  this->reserve_total(size + 1);
  ::new (reinterpret_cast<T *>(reinterpret_cast<char *>(this->data()) +
                               size * size_of<T>()))
      T(std::forward<Args>(args)...);
  this->set_len(size + 1);
}

template <typename T>
void Vec<T>::clear() {
  this->truncate(0);
}

template <typename T>
typename Vec<T>::iterator Vec<T>::begin() noexcept {
  return Slice<T>(this->data(), this->size()).begin();
}

template <typename T>
typename Vec<T>::iterator Vec<T>::end() noexcept {
  return Slice<T>(this->data(), this->size()).end();
}

template <typename T>
typename Vec<T>::const_iterator Vec<T>::begin() const noexcept {
  return this->cbegin();
}

template <typename T>
typename Vec<T>::const_iterator Vec<T>::end() const noexcept {
  return this->cend();
}

template <typename T>
typename Vec<T>::const_iterator Vec<T>::cbegin() const noexcept {
  return Slice<const T>(this->data(), this->size()).begin();
}

template <typename T>
typename Vec<T>::const_iterator Vec<T>::cend() const noexcept {
  return Slice<const T>(this->data(), this->size()).end();
}

template <typename T>
void Vec<T>::swap(Vec &rhs) noexcept {
  using std::swap;
  swap(this->repr, rhs.repr);
}

template <typename T>
Vec<T>::Vec(unsafe_bitcopy_t, const Vec &bits) noexcept : repr(bits.repr) {}
#endif // CXXBRIDGE1_RUST_VEC

#ifndef CXXBRIDGE1_IS_COMPLETE
#define CXXBRIDGE1_IS_COMPLETE
namespace detail {
namespace {
template <typename T, typename = std::size_t>
struct is_complete : std::false_type {};
template <typename T>
struct is_complete<T, decltype(sizeof(T))> : std::true_type {};
} // namespace
} // namespace detail
#endif // CXXBRIDGE1_IS_COMPLETE

#ifndef CXXBRIDGE1_LAYOUT
#define CXXBRIDGE1_LAYOUT
class layout {
  template <typename T>
  friend std::size_t size_of();
  template <typename T>
  friend std::size_t align_of();
  template <typename T>
  static typename std::enable_if<std::is_base_of<Opaque, T>::value,
                                 std::size_t>::type
  do_size_of() {
    return T::layout::size();
  }
  template <typename T>
  static typename std::enable_if<!std::is_base_of<Opaque, T>::value,
                                 std::size_t>::type
  do_size_of() {
    return sizeof(T);
  }
  template <typename T>
  static
      typename std::enable_if<detail::is_complete<T>::value, std::size_t>::type
      size_of() {
    return do_size_of<T>();
  }
  template <typename T>
  static typename std::enable_if<std::is_base_of<Opaque, T>::value,
                                 std::size_t>::type
  do_align_of() {
    return T::layout::align();
  }
  template <typename T>
  static typename std::enable_if<!std::is_base_of<Opaque, T>::value,
                                 std::size_t>::type
  do_align_of() {
    return alignof(T);
  }
  template <typename T>
  static
      typename std::enable_if<detail::is_complete<T>::value, std::size_t>::type
      align_of() {
    return do_align_of<T>();
  }
};

template <typename T>
std::size_t size_of() {
  return layout::size_of<T>();
}

template <typename T>
std::size_t align_of() {
  return layout::align_of<T>();
}
#endif // CXXBRIDGE1_LAYOUT

namespace detail {
template <typename T, typename = void *>
struct operator_new {
  void *operator()(::std::size_t sz) { return ::operator new(sz); }
};

template <typename T>
struct operator_new<T, decltype(T::operator new(sizeof(T)))> {
  void *operator()(::std::size_t sz) { return T::operator new(sz); }
};
} // namespace detail

template <typename T>
union ManuallyDrop {
  T value;
  ManuallyDrop(T &&value) : value(::std::move(value)) {}
  ~ManuallyDrop() {}
};

template <typename T>
union MaybeUninit {
  T value;
  void *operator new(::std::size_t sz) { return detail::operator_new<T>{}(sz); }
  MaybeUninit() {}
  ~MaybeUninit() {}
};

namespace {
template <bool> struct deleter_if {
  template <typename T> void operator()(T *) {}
};
template <> struct deleter_if<true> {
  template <typename T> void operator()(T *ptr) { ptr->~T(); }
};
} // namespace
} // namespace cxxbridge1
} // namespace rust

#if __cplusplus >= 201402L
#define CXX_DEFAULT_VALUE(value) = value
#else
#define CXX_DEFAULT_VALUE(value)
#endif

using UObject = ::UObject;
using FProperty = ::FProperty;
using FFrame = ::FFrame;
namespace LuaHotfix {
  struct FSettingsData;
  enum class ELogLevel : ::std::uint8_t;
  enum class ERead : ::std::uint8_t;
  struct FEntryData;
  struct FFunctionData;
  struct FHomeData;
  struct FParameterData;
  enum class EAction : ::std::uint8_t;
  enum class ELuaCommand : ::std::uint8_t;
  struct FBindingData;
  struct FChangeData;
  struct FNoteData;
  struct FModuleData;
  struct FReportData;
  namespace Binding {
    enum class EStorage : ::std::uint8_t;
    enum class ETypeKind : ::std::uint8_t;
    struct FPropertyInfo;
    struct FLayout;
    struct FFunctionInfo;
    struct FExtent;
    struct FEnumEntry;
    struct FSpawnRequest;
    enum class EInputKind : ::std::uint8_t;
    struct FInputRequest;
    using FPin = ::LuaHotfix::Binding::FPin;
  }
}

namespace LuaHotfix {
#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FSettingsData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FSettingsData
// The project's settings, and what the engine knows about this run.
struct FSettingsData final {
  ::rust::String mode;
  ::rust::Vec<::rust::String> mounts;
  ::rust::String project_folder;
  ::rust::String plugin_folder;
  ::rust::String saved_folder;
  ::rust::String store_folder;
  ::rust::Vec<::rust::String> trusted_keys;
  ::rust::String pak_key;
  ::rust::String build;
  ::rust::String patch_url;
  float poll_seconds CXX_DEFAULT_VALUE(0);
  float healthy_seconds CXX_DEFAULT_VALUE(0);
  bool full_library CXX_DEFAULT_VALUE(false);
  bool watch CXX_DEFAULT_VALUE(false);
  bool shipping CXX_DEFAULT_VALUE(false);
  ::rust::String device;

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FSettingsData

#ifndef CXXBRIDGE1_ENUM_LuaHotfix$ELogLevel
#define CXXBRIDGE1_ENUM_LuaHotfix$ELogLevel
enum class ELogLevel : ::std::uint8_t {
  Error = 0,
  Warning = 1,
  Display = 2,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$ELogLevel

#ifndef CXXBRIDGE1_ENUM_LuaHotfix$ERead
#define CXXBRIDGE1_ENUM_LuaHotfix$ERead
enum class ERead : ::std::uint8_t {
  Done = 0,
  Missing = 1,
  Failed = 2,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$ERead

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FEntryData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FEntryData
struct FEntryData final {
  ::rust::String name;
  bool is_folder CXX_DEFAULT_VALUE(false);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FEntryData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FFunctionData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FFunctionData
// What a class has under some name, not counting our aliases. `id` is zero if it has nothing.
struct FFunctionData final {
  ::std::uint64_t id CXX_DEFAULT_VALUE(0);
  ::std::uint32_t flags CXX_DEFAULT_VALUE(0);
  ::std::uint64_t owner CXX_DEFAULT_VALUE(0);
  bool owner_is_native CXX_DEFAULT_VALUE(false);
  bool owner_is_interface CXX_DEFAULT_VALUE(false);
  bool has_body CXX_DEFAULT_VALUE(false);
  bool is_rep_notify CXX_DEFAULT_VALUE(false);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FFunctionData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FHomeData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FHomeData
// Whose object something is. An object outside any world has no game instance.
struct FHomeData final {
  ::std::uint64_t game_instance CXX_DEFAULT_VALUE(0);
  bool in_world CXX_DEFAULT_VALUE(false);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FHomeData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FParameterData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FParameterData
// One parameter, or the result, of a C++ function marked as patchable.
struct FParameterData final {
  ::std::uint8_t kind CXX_DEFAULT_VALUE(0);
  ::std::size_t type_address CXX_DEFAULT_VALUE(0);
  bool is_output CXX_DEFAULT_VALUE(false);
  bool is_result CXX_DEFAULT_VALUE(false);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FParameterData

#ifndef CXXBRIDGE1_ENUM_LuaHotfix$EAction
#define CXXBRIDGE1_ENUM_LuaHotfix$EAction
enum class EAction : ::std::uint8_t {
  Reload = 0,
  Plan = 1,
  Rollback = 2,
  Mount = 3,
  MountNewest = 4,
  Unmount = 5,
  Rebind = 6,
  ReportHealthy = 7,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$EAction

#ifndef CXXBRIDGE1_ENUM_LuaHotfix$ELuaCommand
#define CXXBRIDGE1_ENUM_LuaHotfix$ELuaCommand
enum class ELuaCommand : ::std::uint8_t {
  Code = 0,
  Module = 1,
  Collect = 2,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$ELuaCommand

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FBindingData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FBindingData
// The numbers in these are the order of the enums of the same names in `LuaHotfixReport.h`.
struct FBindingData final {
  ::rust::String class_name;
  ::std::uint8_t action CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FBindingData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FChangeData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FChangeData
struct FChangeData final {
  ::rust::String name;
  ::std::uint32_t line CXX_DEFAULT_VALUE(0);
  ::std::uint8_t change CXX_DEFAULT_VALUE(0);
  ::std::uint8_t kind CXX_DEFAULT_VALUE(0);
  ::rust::Vec<::LuaHotfix::FBindingData> bindings;

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FChangeData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FNoteData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FNoteData
struct FNoteData final {
  ::std::uint32_t line CXX_DEFAULT_VALUE(0);
  ::rust::String text;
  bool is_warning CXX_DEFAULT_VALUE(false);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FNoteData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FModuleData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FModuleData
struct FModuleData final {
  ::rust::String name;
  ::rust::String file;
  ::rust::Vec<::LuaHotfix::FChangeData> functions;
  ::rust::Vec<::LuaHotfix::FNoteData> notes;

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FModuleData

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$FReportData
#define CXXBRIDGE1_STRUCT_LuaHotfix$FReportData
struct FReportData final {
  bool succeeded CXX_DEFAULT_VALUE(false);
  bool has_warnings CXX_DEFAULT_VALUE(false);
  ::rust::String text;
  ::rust::String file;
  ::std::uint32_t line CXX_DEFAULT_VALUE(0);
  ::rust::Vec<::LuaHotfix::FModuleData> modules;

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$FReportData

namespace Binding {
#ifndef CXXBRIDGE1_ENUM_LuaHotfix$Binding$EStorage
#define CXXBRIDGE1_ENUM_LuaHotfix$Binding$EStorage
// How a value is stored. The values up to `Struct` are also `EValueKind`, in the plugin's public header.
enum class EStorage : ::std::uint8_t {
  Bool = 0,
  Int8 = 1,
  Int16 = 2,
  Int32 = 3,
  Int64 = 4,
  UInt8 = 5,
  UInt16 = 6,
  UInt32 = 7,
  UInt64 = 8,
  Float = 9,
  Double = 10,
  String = 11,
  Name = 12,
  Text = 13,
  Object = 14,
  Class = 15,
  Struct = 16,
  WeakObject = 17,
  SoftObject = 18,
  SoftClass = 19,
  Interface = 20,
  Array = 21,
  Set = 22,
  Map = 23,
  Delegate = 24,
  Multicast = 25,
  Unsupported = 26,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$Binding$EStorage

#ifndef CXXBRIDGE1_ENUM_LuaHotfix$Binding$ETypeKind
#define CXXBRIDGE1_ENUM_LuaHotfix$Binding$ETypeKind
enum class ETypeKind : ::std::uint8_t {
  NotAType = 0,
  Class = 1,
  Struct = 2,
  Enum = 3,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$Binding$ETypeKind

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FPropertyInfo
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FPropertyInfo
struct FPropertyInfo final {
  ::LuaHotfix::Binding::EStorage storage;
  // The class, struct, enum or delegate signature, if the storage has one.
  ::UObject *of CXX_DEFAULT_VALUE(nullptr);
  // The element, or the key of a map.
  ::FProperty const *first CXX_DEFAULT_VALUE(nullptr);
  // The value of a map.
  ::FProperty const *second CXX_DEFAULT_VALUE(nullptr);
  // For a bool, of the byte that holds it.
  ::std::uint32_t offset CXX_DEFAULT_VALUE(0);
  // For a bool, its bit.
  ::std::uint8_t mask CXX_DEFAULT_VALUE(0);
  ::std::uint64_t flags CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FPropertyInfo

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FLayout
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FLayout
struct FLayout final {
  ::std::uint32_t size CXX_DEFAULT_VALUE(0);
  ::std::uint32_t align CXX_DEFAULT_VALUE(0);
  ::std::uint64_t flags CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FLayout

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FFunctionInfo
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FFunctionInfo
struct FFunctionInfo final {
  ::UObject *owner CXX_DEFAULT_VALUE(nullptr);
  ::std::uint32_t flags CXX_DEFAULT_VALUE(0);
  ::std::uint32_t parameters_size CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FFunctionInfo

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FExtent
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FExtent
// The array's elements, or the slots of a set or map, some of which are holes.
struct FExtent final {
  ::std::uint8_t *data CXX_DEFAULT_VALUE(nullptr);
  ::std::uint32_t count CXX_DEFAULT_VALUE(0);
  ::std::uint32_t slots CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FExtent

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FEnumEntry
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FEnumEntry
struct FEnumEntry final {
  ::rust::String name;
  ::rust::String display_name;
  ::std::int64_t value CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FEnumEntry

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FSpawnRequest
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FSpawnRequest
struct FSpawnRequest final {
  ::UObject *owner CXX_DEFAULT_VALUE(nullptr);
  ::UObject *instigator CXX_DEFAULT_VALUE(nullptr);
  ::UObject *level CXX_DEFAULT_VALUE(nullptr);
  ::std::uint8_t collision CXX_DEFAULT_VALUE(0);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FSpawnRequest

#ifndef CXXBRIDGE1_ENUM_LuaHotfix$Binding$EInputKind
#define CXXBRIDGE1_ENUM_LuaHotfix$Binding$EInputKind
enum class EInputKind : ::std::uint8_t {
  Unknown = 0,
  Key = 1,
  Action = 2,
  Axis = 3,
  Touch = 4,
};
#endif // CXXBRIDGE1_ENUM_LuaHotfix$Binding$EInputKind

#ifndef CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FInputRequest
#define CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FInputRequest
struct FInputRequest final {
  ::LuaHotfix::Binding::EInputKind kind;
  ::rust::String name;
  ::std::uint8_t event CXX_DEFAULT_VALUE(0);
  bool shift CXX_DEFAULT_VALUE(false);
  bool ctrl CXX_DEFAULT_VALUE(false);
  bool alt CXX_DEFAULT_VALUE(false);
  bool cmd CXX_DEFAULT_VALUE(false);
  bool consume CXX_DEFAULT_VALUE(false);
  bool when_paused CXX_DEFAULT_VALUE(false);

  using IsRelocatable = ::std::true_type;
};
#endif // CXXBRIDGE1_STRUCT_LuaHotfix$Binding$FInputRequest
} // namespace Binding

namespace Core {
extern "C" {
void LuaHotfix$Core$cxxbridge1$205$open_session(::std::uint64_t game_instance, ::LuaHotfix::FSettingsData const &settings) noexcept;

void LuaHotfix$Core$cxxbridge1$205$close_session(::std::uint64_t game_instance) noexcept;

void LuaHotfix$Core$cxxbridge1$205$tick() noexcept;

void LuaHotfix$Core$cxxbridge1$205$prepare_class(::std::size_t object_address) noexcept;

bool LuaHotfix$Core$cxxbridge1$205$bind_object(::std::size_t object_address) noexcept;

void LuaHotfix$Core$cxxbridge1$205$class_changed(::std::uint64_t class_id) noexcept;

void LuaHotfix$Core$cxxbridge1$205$collected() noexcept;

void LuaHotfix$Core$cxxbridge1$205$suspend() noexcept;

void LuaHotfix$Core$cxxbridge1$205$resume() noexcept;

void LuaHotfix$Core$cxxbridge1$205$perform(::LuaHotfix::EAction action, ::rust::Vec<::rust::String> *arguments, ::LuaHotfix::FReportData *return$) noexcept;

void LuaHotfix$Core$cxxbridge1$205$run_lua(::LuaHotfix::ELuaCommand command, ::rust::Str text, ::std::uint64_t game_instance) noexcept;

void LuaHotfix$Core$cxxbridge1$205$script_folders(::LuaHotfix::FSettingsData const &settings, ::rust::Vec<::rust::String> *return$) noexcept;

void LuaHotfix$Core$cxxbridge1$205$status(::rust::String *return$) noexcept;

void LuaHotfix$Core$cxxbridge1$205$finish_request(::std::uint64_t request, ::std::int32_t code, ::rust::Slice<::std::uint8_t const> body) noexcept;

bool LuaHotfix$Core$cxxbridge1$205$call_hook(::std::size_t entry_address, ::std::size_t object_address, ::std::size_t frame, ::std::size_t result) noexcept;

bool LuaHotfix$Core$cxxbridge1$205$call_patch_point(::std::uint32_t point, ::std::size_t object_address, ::rust::Slice<::std::size_t const> values) noexcept;

void LuaHotfix$Core$cxxbridge1$205$append_bytes(::rust::Vec<::std::uint8_t> &to, ::rust::Slice<::std::uint8_t const> bytes) noexcept;
} // extern "C"
} // namespace Core

extern "C" {
void LuaHotfix$cxxbridge1$205$WriteLog(::LuaHotfix::ELogLevel level, ::rust::Str text) noexcept {
  void (*WriteLog$)(::LuaHotfix::ELogLevel, ::rust::Str) = ::LuaHotfix::WriteLog;
  WriteLog$(level, text);
}

::LuaHotfix::ERead LuaHotfix$cxxbridge1$205$ReadScriptFile(::rust::Str path, ::rust::Vec<::std::uint8_t> &bytes) noexcept {
  ::LuaHotfix::ERead (*ReadScriptFile$)(::rust::Str, ::rust::Vec<::std::uint8_t> &) = ::LuaHotfix::ReadScriptFile;
  return ReadScriptFile$(path, bytes);
}

void LuaHotfix$cxxbridge1$205$ListFolder(::rust::Str path, ::rust::Vec<::LuaHotfix::FEntryData> *return$) noexcept {
  ::rust::Vec<::LuaHotfix::FEntryData> (*ListFolder$)(::rust::Str) = ::LuaHotfix::ListFolder;
  new (return$) ::rust::Vec<::LuaHotfix::FEntryData>(ListFolder$(path));
}

void LuaHotfix$cxxbridge1$205$MountPakFile(::rust::Str path, ::std::uint32_t order, ::rust::Str probe, ::rust::String *return$) noexcept {
  ::rust::String (*MountPakFile$)(::rust::Str, ::std::uint32_t, ::rust::Str) = ::LuaHotfix::MountPakFile;
  new (return$) ::rust::String(MountPakFile$(path, order, probe));
}

void LuaHotfix$cxxbridge1$205$UnmountPakFile(::rust::Str path) noexcept {
  void (*UnmountPakFile$)(::rust::Str) = ::LuaHotfix::UnmountPakFile;
  UnmountPakFile$(path);
}

void LuaHotfix$cxxbridge1$205$StartRequest(::std::uint64_t request, ::rust::Str url, bool is_post, ::rust::Slice<::std::uint8_t const> body, float timeout_seconds) noexcept {
  void (*StartRequest$)(::std::uint64_t, ::rust::Str, bool, ::rust::Slice<::std::uint8_t const>, float) = ::LuaHotfix::StartRequest;
  StartRequest$(request, url, is_post, body, timeout_seconds);
}

void LuaHotfix$cxxbridge1$205$BroadcastReport(::std::uint64_t game_instance, ::LuaHotfix::FReportData const &report) noexcept {
  void (*BroadcastReport$)(::std::uint64_t, ::LuaHotfix::FReportData const &) = ::LuaHotfix::BroadcastReport;
  BroadcastReport$(game_instance, report);
}

void LuaHotfix$cxxbridge1$205$QueueExistingObjects() noexcept {
  void (*QueueExistingObjects$)() = ::LuaHotfix::QueueExistingObjects;
  QueueExistingObjects$();
}

::std::size_t LuaHotfix$cxxbridge1$205$AddressOf(::std::uint64_t id) noexcept {
  ::std::size_t (*AddressOf$)(::std::uint64_t) = ::LuaHotfix::AddressOf;
  return AddressOf$(id);
}

void LuaHotfix$cxxbridge1$205$NameById(::std::uint64_t id, ::rust::String *return$) noexcept {
  ::rust::String (*NameById$)(::std::uint64_t) = ::LuaHotfix::NameById;
  new (return$) ::rust::String(NameById$(id));
}

void LuaHotfix$cxxbridge1$205$PathById(::std::uint64_t id, ::rust::String *return$) noexcept {
  ::rust::String (*PathById$)(::std::uint64_t) = ::LuaHotfix::PathById;
  new (return$) ::rust::String(PathById$(id));
}

void LuaHotfix$cxxbridge1$205$CppNameOfClass(::std::uint64_t class_id, ::rust::String *return$) noexcept {
  ::rust::String (*CppNameOfClass$)(::std::uint64_t) = ::LuaHotfix::CppNameOfClass;
  new (return$) ::rust::String(CppNameOfClass$(class_id));
}

::std::uint64_t LuaHotfix$cxxbridge1$205$FindLoadedClass(::rust::Str path) noexcept {
  ::std::uint64_t (*FindLoadedClass$)(::rust::Str) = ::LuaHotfix::FindLoadedClass;
  return FindLoadedClass$(path);
}

::std::uint64_t LuaHotfix$cxxbridge1$205$ParentOfClass(::std::uint64_t class_id) noexcept {
  ::std::uint64_t (*ParentOfClass$)(::std::uint64_t) = ::LuaHotfix::ParentOfClass;
  return ParentOfClass$(class_id);
}

bool LuaHotfix$cxxbridge1$205$IsSubclass(::std::uint64_t class_id, ::std::uint64_t parent_id) noexcept {
  bool (*IsSubclass$)(::std::uint64_t, ::std::uint64_t) = ::LuaHotfix::IsSubclass;
  return IsSubclass$(class_id, parent_id);
}

void LuaHotfix$cxxbridge1$205$FindClassFunction(::std::uint64_t class_id, ::rust::Str name, ::LuaHotfix::FFunctionData *return$) noexcept {
  ::LuaHotfix::FFunctionData (*FindClassFunction$)(::std::uint64_t, ::rust::Str) = ::LuaHotfix::FindClassFunction;
  new (return$) ::LuaHotfix::FFunctionData(FindClassFunction$(class_id, name));
}

::std::size_t LuaHotfix$cxxbridge1$205$DefaultObjectOf(::std::uint64_t class_id) noexcept {
  ::std::size_t (*DefaultObjectOf$)(::std::uint64_t) = ::LuaHotfix::DefaultObjectOf;
  return DefaultObjectOf$(class_id);
}

::std::uint64_t LuaHotfix$cxxbridge1$205$IdOfAddress(::std::size_t address) noexcept {
  ::std::uint64_t (*IdOfAddress$)(::std::size_t) = ::LuaHotfix::IdOfAddress;
  return IdOfAddress$(address);
}

::std::uint64_t LuaHotfix$cxxbridge1$205$IdIfClass(::std::size_t address) noexcept {
  ::std::uint64_t (*IdIfClass$)(::std::size_t) = ::LuaHotfix::IdIfClass;
  return IdIfClass$(address);
}

::std::uint64_t LuaHotfix$cxxbridge1$205$ClassIdOf(::std::size_t address) noexcept {
  ::std::uint64_t (*ClassIdOf$)(::std::size_t) = ::LuaHotfix::ClassIdOf;
  return ClassIdOf$(address);
}

void LuaHotfix$cxxbridge1$205$ModuleNameOf(::std::size_t address, ::rust::String *return$) noexcept {
  ::rust::String (*ModuleNameOf$)(::std::size_t) = ::LuaHotfix::ModuleNameOf;
  new (return$) ::rust::String(ModuleNameOf$(address));
}

bool LuaHotfix$cxxbridge1$205$IsObjectReady(::std::size_t address) noexcept {
  bool (*IsObjectReady$)(::std::size_t) = ::LuaHotfix::IsObjectReady;
  return IsObjectReady$(address);
}

void LuaHotfix$cxxbridge1$205$HomeOf(::std::size_t address, ::LuaHotfix::FHomeData *return$) noexcept {
  ::LuaHotfix::FHomeData (*HomeOf$)(::std::size_t) = ::LuaHotfix::HomeOf;
  new (return$) ::LuaHotfix::FHomeData(HomeOf$(address));
}

void LuaHotfix$cxxbridge1$205$HookInPlace(::std::uint64_t function, ::rust::String *return$) noexcept {
  ::rust::String (*HookInPlace$)(::std::uint64_t) = ::LuaHotfix::HookInPlace;
  new (return$) ::rust::String(HookInPlace$(function));
}

void LuaHotfix$cxxbridge1$205$AddAlias(::std::uint64_t class_id, ::std::uint64_t function, ::std::uint64_t &entry, ::rust::String *return$) noexcept {
  ::rust::String (*AddAlias$)(::std::uint64_t, ::std::uint64_t, ::std::uint64_t &) = ::LuaHotfix::AddAlias;
  new (return$) ::rust::String(AddAlias$(class_id, function, entry));
}

void LuaHotfix$cxxbridge1$205$RemoveHook(::std::uint64_t entry) noexcept {
  void (*RemoveHook$)(::std::uint64_t) = ::LuaHotfix::RemoveHook;
  RemoveHook$(entry);
}

::std::size_t LuaHotfix$cxxbridge1$205$OriginalOf(::std::uint64_t function) noexcept {
  ::std::size_t (*OriginalOf$)(::std::uint64_t) = ::LuaHotfix::OriginalOf;
  return OriginalOf$(function);
}

::std::uint32_t LuaHotfix$cxxbridge1$205$FindPatchPoint(::rust::Str name) noexcept {
  ::std::uint32_t (*FindPatchPoint$)(::rust::Str) = ::LuaHotfix::FindPatchPoint;
  return FindPatchPoint$(name);
}

void LuaHotfix$cxxbridge1$205$DescribePatchPoint(::std::uint32_t point, bool &has_self, ::rust::Vec<::LuaHotfix::FParameterData> *return$) noexcept {
  ::rust::Vec<::LuaHotfix::FParameterData> (*DescribePatchPoint$)(::std::uint32_t, bool &) = ::LuaHotfix::DescribePatchPoint;
  new (return$) ::rust::Vec<::LuaHotfix::FParameterData>(DescribePatchPoint$(point, has_self));
}

void LuaHotfix$cxxbridge1$205$SetPatchPoint(::std::uint32_t point, bool is_patched) noexcept {
  void (*SetPatchPoint$)(::std::uint32_t, bool) = ::LuaHotfix::SetPatchPoint;
  SetPatchPoint$(point, is_patched);
}

bool LuaHotfix$cxxbridge1$205$RunPatchPointBody(::std::uint32_t point, ::std::size_t object_address, ::rust::Slice<::std::size_t const> values) noexcept {
  bool (*RunPatchPointBody$)(::std::uint32_t, ::std::size_t, ::rust::Slice<::std::size_t const>) = ::LuaHotfix::RunPatchPointBody;
  return RunPatchPointBody$(point, object_address, values);
}
} // extern "C"

namespace Binding {
extern "C" {
void LuaHotfix$Binding$cxxbridge1$205$on_deleted(::std::size_t object) noexcept;

void LuaHotfix$Binding$cxxbridge1$205$on_collected() noexcept;

void LuaHotfix$Binding$cxxbridge1$205$on_callback(::std::size_t proxy, ::std::uint8_t *parameters) noexcept;

void LuaHotfix$Binding$cxxbridge1$205$on_resume(::std::int32_t ticket) noexcept;

void LuaHotfix$Binding$cxxbridge1$205$WatchObjects(bool watch) noexcept {
  void (*WatchObjects$)(bool) = ::LuaHotfix::Binding::WatchObjects;
  WatchObjects$(watch);
}

::std::uint64_t LuaHotfix$Binding$cxxbridge1$205$MakeWeak(::UObject const &object) noexcept {
  ::std::uint64_t (*MakeWeak$)(::UObject const &) = ::LuaHotfix::Binding::MakeWeak;
  return MakeWeak$(object);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$Resolve(::std::uint64_t weak) noexcept {
  ::UObject *(*Resolve$)(::std::uint64_t) = ::LuaHotfix::Binding::Resolve;
  return Resolve$(weak);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$ResolveAs(::std::uint64_t weak, ::UObject const &of_class) noexcept {
  ::UObject *(*ResolveAs$)(::std::uint64_t, ::UObject const &) = ::LuaHotfix::Binding::ResolveAs;
  return ResolveAs$(weak, of_class);
}

bool LuaHotfix$Binding$cxxbridge1$205$IsLive(::UObject const &object) noexcept {
  bool (*IsLive$)(::UObject const &) = ::LuaHotfix::Binding::IsLive;
  return IsLive$(object);
}

::LuaHotfix::Binding::FPin *LuaHotfix$Binding$cxxbridge1$205$PinObject(::UObject const &object) noexcept {
  ::std::unique_ptr<::LuaHotfix::Binding::FPin> (*PinObject$)(::UObject const &) = ::LuaHotfix::Binding::PinObject;
  return PinObject$(object).release();
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$ClassOf(::UObject const &object) noexcept {
  ::UObject *(*ClassOf$)(::UObject const &) = ::LuaHotfix::Binding::ClassOf;
  return ClassOf$(object);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$OuterOf(::UObject const &object) noexcept {
  ::UObject *(*OuterOf$)(::UObject const &) = ::LuaHotfix::Binding::OuterOf;
  return OuterOf$(object);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$WorldOf(::UObject const &object) noexcept {
  ::UObject *(*WorldOf$)(::UObject const &) = ::LuaHotfix::Binding::WorldOf;
  return WorldOf$(object);
}

void LuaHotfix$Binding$cxxbridge1$205$NameOf(::UObject const &object, ::rust::String *return$) noexcept {
  ::rust::String (*NameOf$)(::UObject const &) = ::LuaHotfix::Binding::NameOf;
  new (return$) ::rust::String(NameOf$(object));
}

void LuaHotfix$Binding$cxxbridge1$205$PathOf(::UObject const &object, ::rust::String *return$) noexcept {
  ::rust::String (*PathOf$)(::UObject const &) = ::LuaHotfix::Binding::PathOf;
  new (return$) ::rust::String(PathOf$(object));
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$LoadByPath(::rust::Str path) noexcept {
  ::UObject *(*LoadByPath$)(::rust::Str) = ::LuaHotfix::Binding::LoadByPath;
  return LoadByPath$(path);
}

void LuaHotfix$Binding$cxxbridge1$205$CheckNewObject(::UObject const &of_class, ::UObject const &outer, ::rust::Str name, ::rust::String *return$) noexcept {
  ::rust::String (*CheckNewObject$)(::UObject const &, ::UObject const &, ::rust::Str) = ::LuaHotfix::Binding::CheckNewObject;
  new (return$) ::rust::String(CheckNewObject$(of_class, outer, name));
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$MakeObject(::UObject const &of_class, ::UObject const &outer, ::rust::Str name) noexcept {
  ::UObject *(*MakeObject$)(::UObject const &, ::UObject const &, ::rust::Str) = ::LuaHotfix::Binding::MakeObject;
  return MakeObject$(of_class, outer, name);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$TransientPackage() noexcept {
  ::UObject *(*TransientPackage$)() = ::LuaHotfix::Binding::TransientPackage;
  return TransientPackage$();
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$BeginSpawn(::UObject const &world, ::UObject const &of_class, ::std::uint8_t const *transform, ::rust::Str name, ::LuaHotfix::Binding::FSpawnRequest const &request) noexcept {
  ::UObject *(*BeginSpawn$)(::UObject const &, ::UObject const &, ::std::uint8_t const *, ::rust::Str, ::LuaHotfix::Binding::FSpawnRequest const &) = ::LuaHotfix::Binding::BeginSpawn;
  return BeginSpawn$(world, of_class, transform, name, request);
}

void LuaHotfix$Binding$cxxbridge1$205$FinishSpawn(::UObject const &actor, ::std::uint8_t const *transform) noexcept {
  void (*FinishSpawn$)(::UObject const &, ::std::uint8_t const *) = ::LuaHotfix::Binding::FinishSpawn;
  FinishSpawn$(actor, transform);
}

void LuaHotfix$Binding$cxxbridge1$205$AbandonSpawn(::UObject const &actor) noexcept {
  void (*AbandonSpawn$)(::UObject const &) = ::LuaHotfix::Binding::AbandonSpawn;
  AbandonSpawn$(actor);
}

double LuaHotfix$Binding$cxxbridge1$205$WorldSeconds(::UObject const &world) noexcept {
  double (*WorldSeconds$)(::UObject const &) = ::LuaHotfix::Binding::WorldSeconds;
  return WorldSeconds$(world);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$FindType(::LuaHotfix::Binding::ETypeKind kind, ::rust::Str name) noexcept {
  ::UObject *(*FindType$)(::LuaHotfix::Binding::ETypeKind, ::rust::Str) = ::LuaHotfix::Binding::FindType;
  return FindType$(kind, name);
}

::LuaHotfix::Binding::ETypeKind LuaHotfix$Binding$cxxbridge1$205$TypeKindOf(::UObject const &object) noexcept {
  ::LuaHotfix::Binding::ETypeKind (*TypeKindOf$)(::UObject const &) = ::LuaHotfix::Binding::TypeKindOf;
  return TypeKindOf$(object);
}

void LuaHotfix$Binding$cxxbridge1$205$PrefixedName(::UObject const &of, ::rust::String *return$) noexcept {
  ::rust::String (*PrefixedName$)(::UObject const &) = ::LuaHotfix::Binding::PrefixedName;
  new (return$) ::rust::String(PrefixedName$(of));
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$SuperOf(::UObject const &of) noexcept {
  ::UObject *(*SuperOf$)(::UObject const &) = ::LuaHotfix::Binding::SuperOf;
  return SuperOf$(of);
}

bool LuaHotfix$Binding$cxxbridge1$205$IsChild(::UObject const &of, ::UObject const &parent) noexcept {
  bool (*IsChild$)(::UObject const &, ::UObject const &) = ::LuaHotfix::Binding::IsChild;
  return IsChild$(of, parent);
}

bool LuaHotfix$Binding$cxxbridge1$205$IsInterface(::UObject const &of_class) noexcept {
  bool (*IsInterface$)(::UObject const &) = ::LuaHotfix::Binding::IsInterface;
  return IsInterface$(of_class);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$DefaultObject(::UObject const &of_class) noexcept {
  ::UObject *(*DefaultObject$)(::UObject const &) = ::LuaHotfix::Binding::DefaultObject;
  return DefaultObject$(of_class);
}

void LuaHotfix$Binding$cxxbridge1$205$EnumEntries(::UObject const &of, ::rust::Vec<::LuaHotfix::Binding::FEnumEntry> *return$) noexcept {
  ::rust::Vec<::LuaHotfix::Binding::FEnumEntry> (*EnumEntries$)(::UObject const &) = ::LuaHotfix::Binding::EnumEntries;
  new (return$) ::rust::Vec<::LuaHotfix::Binding::FEnumEntry>(EnumEntries$(of));
}

::FProperty const *LuaHotfix$Binding$cxxbridge1$205$FindMemberProperty(::UObject const &of, ::rust::Str name) noexcept {
  ::FProperty const *(*FindMemberProperty$)(::UObject const &, ::rust::Str) = ::LuaHotfix::Binding::FindMemberProperty;
  return FindMemberProperty$(of, name);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$FindMemberFunction(::UObject const &of_class, ::rust::Str name) noexcept {
  ::UObject *(*FindMemberFunction$)(::UObject const &, ::rust::Str) = ::LuaHotfix::Binding::FindMemberFunction;
  return FindMemberFunction$(of_class, name);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$FindSameFunction(::UObject const &object, ::UObject const &function) noexcept {
  ::UObject *(*FindSameFunction$)(::UObject const &, ::UObject const &) = ::LuaHotfix::Binding::FindSameFunction;
  return FindSameFunction$(object, function);
}

void LuaHotfix$Binding$cxxbridge1$205$DescribeFunction(::UObject const &function, ::LuaHotfix::Binding::FFunctionInfo *return$) noexcept {
  ::LuaHotfix::Binding::FFunctionInfo (*DescribeFunction$)(::UObject const &) = ::LuaHotfix::Binding::DescribeFunction;
  new (return$) ::LuaHotfix::Binding::FFunctionInfo(DescribeFunction$(function));
}

void LuaHotfix$Binding$cxxbridge1$205$FunctionMetadata(::UObject const &function, ::rust::Str key, ::rust::String *return$) noexcept {
  ::rust::String (*FunctionMetadata$)(::UObject const &, ::rust::Str) = ::LuaHotfix::Binding::FunctionMetadata;
  new (return$) ::rust::String(FunctionMetadata$(function, key));
}

void LuaHotfix$Binding$cxxbridge1$205$PropertiesOf(::UObject const &of, ::rust::Vec<::std::size_t> *return$) noexcept {
  ::rust::Vec<::std::size_t> (*PropertiesOf$)(::UObject const &) = ::LuaHotfix::Binding::PropertiesOf;
  new (return$) ::rust::Vec<::std::size_t>(PropertiesOf$(of));
}

void LuaHotfix$Binding$cxxbridge1$205$DescribeProperty(::FProperty const &property, ::LuaHotfix::Binding::FPropertyInfo *return$) noexcept {
  ::LuaHotfix::Binding::FPropertyInfo (*DescribeProperty$)(::FProperty const &) = ::LuaHotfix::Binding::DescribeProperty;
  new (return$) ::LuaHotfix::Binding::FPropertyInfo(DescribeProperty$(property));
}

void LuaHotfix$Binding$cxxbridge1$205$PropertyName(::FProperty const &property, ::rust::String *return$) noexcept {
  ::rust::String (*PropertyName$)(::FProperty const &) = ::LuaHotfix::Binding::PropertyName;
  new (return$) ::rust::String(PropertyName$(property));
}

void LuaHotfix$Binding$cxxbridge1$205$PropertyLayout(::FProperty const &property, ::LuaHotfix::Binding::FLayout *return$) noexcept {
  ::LuaHotfix::Binding::FLayout (*PropertyLayout$)(::FProperty const &) = ::LuaHotfix::Binding::PropertyLayout;
  new (return$) ::LuaHotfix::Binding::FLayout(PropertyLayout$(property));
}

::FProperty const *LuaHotfix$Binding$cxxbridge1$205$MakeProperty(::rust::Slice<::std::uint8_t const> shape, ::rust::Slice<::std::size_t const> structs) noexcept {
  ::FProperty const *(*MakeProperty$)(::rust::Slice<::std::uint8_t const>, ::rust::Slice<::std::size_t const>) = ::LuaHotfix::Binding::MakeProperty;
  return MakeProperty$(shape, structs);
}

void LuaHotfix$Binding$cxxbridge1$205$ReleaseProperty(::FProperty const &property) noexcept {
  void (*ReleaseProperty$)(::FProperty const &) = ::LuaHotfix::Binding::ReleaseProperty;
  ReleaseProperty$(property);
}

void LuaHotfix$Binding$cxxbridge1$205$ConstructValue(::FProperty const &property, ::std::uint8_t *value) noexcept {
  void (*ConstructValue$)(::FProperty const &, ::std::uint8_t *) = ::LuaHotfix::Binding::ConstructValue;
  ConstructValue$(property, value);
}

void LuaHotfix$Binding$cxxbridge1$205$DestructValue(::FProperty const &property, ::std::uint8_t *value) noexcept {
  void (*DestructValue$)(::FProperty const &, ::std::uint8_t *) = ::LuaHotfix::Binding::DestructValue;
  DestructValue$(property, value);
}

void LuaHotfix$Binding$cxxbridge1$205$CopyValue(::FProperty const &property, ::std::uint8_t *to, ::std::uint8_t const *from) noexcept {
  void (*CopyValue$)(::FProperty const &, ::std::uint8_t *, ::std::uint8_t const *) = ::LuaHotfix::Binding::CopyValue;
  CopyValue$(property, to, from);
}

bool LuaHotfix$Binding$cxxbridge1$205$SameValue(::FProperty const &property, ::std::uint8_t const *left, ::std::uint8_t const *right) noexcept {
  bool (*SameValue$)(::FProperty const &, ::std::uint8_t const *, ::std::uint8_t const *) = ::LuaHotfix::Binding::SameValue;
  return SameValue$(property, left, right);
}

::std::size_t LuaHotfix$Binding$cxxbridge1$205$ReadText(::LuaHotfix::Binding::EStorage storage, ::std::uint8_t const *value, ::std::uint8_t *to, ::std::size_t room) noexcept {
  ::std::size_t (*ReadText$)(::LuaHotfix::Binding::EStorage, ::std::uint8_t const *, ::std::uint8_t *, ::std::size_t) = ::LuaHotfix::Binding::ReadText;
  return ReadText$(storage, value, to, room);
}

void LuaHotfix$Binding$cxxbridge1$205$WriteText(::LuaHotfix::Binding::EStorage storage, ::std::uint8_t *value, ::std::uint8_t const *text, ::std::size_t length) noexcept {
  void (*WriteText$)(::LuaHotfix::Binding::EStorage, ::std::uint8_t *, ::std::uint8_t const *, ::std::size_t) = ::LuaHotfix::Binding::WriteText;
  WriteText$(storage, value, text, length);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$ReadObject(::FProperty const &property, ::std::uint8_t const *value) noexcept {
  ::UObject *(*ReadObject$)(::FProperty const &, ::std::uint8_t const *) = ::LuaHotfix::Binding::ReadObject;
  return ReadObject$(property, value);
}

void LuaHotfix$Binding$cxxbridge1$205$WriteObject(::FProperty const &property, ::std::uint8_t *value, ::UObject *object) noexcept {
  void (*WriteObject$)(::FProperty const &, ::std::uint8_t *, ::UObject *) = ::LuaHotfix::Binding::WriteObject;
  WriteObject$(property, value, object);
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$ReadInterface(::std::uint8_t const *value) noexcept {
  ::UObject *(*ReadInterface$)(::std::uint8_t const *) = ::LuaHotfix::Binding::ReadInterface;
  return ReadInterface$(value);
}

void LuaHotfix$Binding$cxxbridge1$205$WriteInterface(::std::uint8_t *value, ::UObject *object, ::UObject *of_class) noexcept {
  void (*WriteInterface$)(::std::uint8_t *, ::UObject *, ::UObject *) = ::LuaHotfix::Binding::WriteInterface;
  WriteInterface$(value, object, of_class);
}

void LuaHotfix$Binding$cxxbridge1$205$ArrayExtent(::std::uint8_t *value, ::LuaHotfix::Binding::FExtent *return$) noexcept {
  ::LuaHotfix::Binding::FExtent (*ArrayExtent$)(::std::uint8_t *) = ::LuaHotfix::Binding::ArrayExtent;
  new (return$) ::LuaHotfix::Binding::FExtent(ArrayExtent$(value));
}

void LuaHotfix$Binding$cxxbridge1$205$ArrayInsert(::FProperty const &property, ::std::uint8_t *value, ::std::uint32_t index, ::std::uint32_t count) noexcept {
  void (*ArrayInsert$)(::FProperty const &, ::std::uint8_t *, ::std::uint32_t, ::std::uint32_t) = ::LuaHotfix::Binding::ArrayInsert;
  ArrayInsert$(property, value, index, count);
}

void LuaHotfix$Binding$cxxbridge1$205$ArrayRemove(::FProperty const &property, ::std::uint8_t *value, ::std::uint32_t index, ::std::uint32_t count) noexcept {
  void (*ArrayRemove$)(::FProperty const &, ::std::uint8_t *, ::std::uint32_t, ::std::uint32_t) = ::LuaHotfix::Binding::ArrayRemove;
  ArrayRemove$(property, value, index, count);
}

void LuaHotfix$Binding$cxxbridge1$205$HashExtent(::FProperty const &property, ::std::uint8_t *value, ::LuaHotfix::Binding::FExtent *return$) noexcept {
  ::LuaHotfix::Binding::FExtent (*HashExtent$)(::FProperty const &, ::std::uint8_t *) = ::LuaHotfix::Binding::HashExtent;
  new (return$) ::LuaHotfix::Binding::FExtent(HashExtent$(property, value));
}

::std::uint8_t *LuaHotfix$Binding$cxxbridge1$205$HashEntry(::FProperty const &property, ::std::uint8_t *value, ::std::uint32_t slot, bool key) noexcept {
  ::std::uint8_t *(*HashEntry$)(::FProperty const &, ::std::uint8_t *, ::std::uint32_t, bool) = ::LuaHotfix::Binding::HashEntry;
  return HashEntry$(property, value, slot, key);
}

::std::int32_t LuaHotfix$Binding$cxxbridge1$205$HashFind(::FProperty const &property, ::std::uint8_t *value, ::std::uint8_t const *key) noexcept {
  ::std::int32_t (*HashFind$)(::FProperty const &, ::std::uint8_t *, ::std::uint8_t const *) = ::LuaHotfix::Binding::HashFind;
  return HashFind$(property, value, key);
}

void LuaHotfix$Binding$cxxbridge1$205$HashAdd(::FProperty const &property, ::std::uint8_t *value, ::std::uint8_t const *key, ::std::uint8_t const *item) noexcept {
  void (*HashAdd$)(::FProperty const &, ::std::uint8_t *, ::std::uint8_t const *, ::std::uint8_t const *) = ::LuaHotfix::Binding::HashAdd;
  HashAdd$(property, value, key, item);
}

void LuaHotfix$Binding$cxxbridge1$205$HashRemove(::FProperty const &property, ::std::uint8_t *value, ::std::uint32_t slot) noexcept {
  void (*HashRemove$)(::FProperty const &, ::std::uint8_t *, ::std::uint32_t) = ::LuaHotfix::Binding::HashRemove;
  HashRemove$(property, value, slot);
}

bool LuaHotfix$Binding$cxxbridge1$205$Invoke(::UObject const &object, ::UObject const &function, ::std::uint8_t *buffer, ::std::uint32_t size) noexcept {
  bool (*Invoke$)(::UObject const &, ::UObject const &, ::std::uint8_t *, ::std::uint32_t) = ::LuaHotfix::Binding::Invoke;
  return Invoke$(object, function, buffer, size);
}

::std::uint8_t *LuaHotfix$Binding$cxxbridge1$205$FrameLocals(::FFrame *frame) noexcept {
  ::std::uint8_t *(*FrameLocals$)(::FFrame *) = ::LuaHotfix::Binding::FrameLocals;
  return FrameLocals$(frame);
}

::std::uint8_t *LuaHotfix$Binding$cxxbridge1$205$FrameOutput(::FFrame *frame, ::std::uint32_t offset) noexcept {
  ::std::uint8_t *(*FrameOutput$)(::FFrame *, ::std::uint32_t) = ::LuaHotfix::Binding::FrameOutput;
  return FrameOutput$(frame, offset);
}

::std::uint8_t *LuaHotfix$Binding$cxxbridge1$205$FrameStep(::FFrame *frame, ::std::uint8_t *to) noexcept {
  ::std::uint8_t *(*FrameStep$)(::FFrame *, ::std::uint8_t *) = ::LuaHotfix::Binding::FrameStep;
  return FrameStep$(frame, to);
}

void LuaHotfix$Binding$cxxbridge1$205$FrameFinish(::FFrame *frame) noexcept {
  void (*FrameFinish$)(::FFrame *) = ::LuaHotfix::Binding::FrameFinish;
  FrameFinish$(frame);
}

void LuaHotfix$Binding$cxxbridge1$205$WriteLatentInfo(::std::uint8_t *value, ::UObject const &target, ::std::int32_t ticket) noexcept {
  void (*WriteLatentInfo$)(::std::uint8_t *, ::UObject const &, ::std::int32_t) = ::LuaHotfix::Binding::WriteLatentInfo;
  WriteLatentInfo$(value, target, ticket);
}

bool LuaHotfix$Binding$cxxbridge1$205$IsLatentPending(::UObject const &target, ::std::int32_t ticket) noexcept {
  bool (*IsLatentPending$)(::UObject const &, ::std::int32_t) = ::LuaHotfix::Binding::IsLatentPending;
  return IsLatentPending$(target, ticket);
}

void LuaHotfix$Binding$cxxbridge1$205$RemoveResumeFunction() noexcept {
  void (*RemoveResumeFunction$)() = ::LuaHotfix::Binding::RemoveResumeFunction;
  RemoveResumeFunction$();
}

::UObject *LuaHotfix$Binding$cxxbridge1$205$MakeProxy(::UObject const &owner) noexcept {
  ::UObject *(*MakeProxy$)(::UObject const &) = ::LuaHotfix::Binding::MakeProxy;
  return MakeProxy$(owner);
}

void LuaHotfix$Binding$cxxbridge1$205$RetireProxy(::UObject const &proxy) noexcept {
  void (*RetireProxy$)(::UObject const &) = ::LuaHotfix::Binding::RetireProxy;
  RetireProxy$(proxy);
}

void LuaHotfix$Binding$cxxbridge1$205$BindDelegate(::std::uint8_t *value, ::UObject *proxy) noexcept {
  void (*BindDelegate$)(::std::uint8_t *, ::UObject *) = ::LuaHotfix::Binding::BindDelegate;
  BindDelegate$(value, proxy);
}

void LuaHotfix$Binding$cxxbridge1$205$AddToMulticast(::FProperty const &property, ::UObject *owner, ::std::uint8_t *value, ::UObject const &proxy) noexcept {
  void (*AddToMulticast$)(::FProperty const &, ::UObject *, ::std::uint8_t *, ::UObject const &) = ::LuaHotfix::Binding::AddToMulticast;
  AddToMulticast$(property, owner, value, proxy);
}

void LuaHotfix$Binding$cxxbridge1$205$RemoveFromMulticast(::FProperty const &property, ::UObject *owner, ::std::uint8_t *value, ::UObject *proxy) noexcept {
  void (*RemoveFromMulticast$)(::FProperty const &, ::UObject *, ::std::uint8_t *, ::UObject *) = ::LuaHotfix::Binding::RemoveFromMulticast;
  RemoveFromMulticast$(property, owner, value, proxy);
}

bool LuaHotfix$Binding$cxxbridge1$205$IsDelegateBound(::FProperty const &property, ::std::uint8_t const *value) noexcept {
  bool (*IsDelegateBound$)(::FProperty const &, ::std::uint8_t const *) = ::LuaHotfix::Binding::IsDelegateBound;
  return IsDelegateBound$(property, value);
}

void LuaHotfix$Binding$cxxbridge1$205$FireDelegate(::FProperty const &property, ::std::uint8_t const *value, ::std::uint8_t *parameters) noexcept {
  void (*FireDelegate$)(::FProperty const &, ::std::uint8_t const *, ::std::uint8_t *) = ::LuaHotfix::Binding::FireDelegate;
  FireDelegate$(property, value, parameters);
}

bool LuaHotfix$Binding$cxxbridge1$205$IsInputName(::LuaHotfix::Binding::EInputKind kind, ::rust::Str name) noexcept {
  bool (*IsInputName$)(::LuaHotfix::Binding::EInputKind, ::rust::Str) = ::LuaHotfix::Binding::IsInputName;
  return IsInputName$(kind, name);
}

void LuaHotfix$Binding$cxxbridge1$205$InputReceivers(::rust::Vec<::std::size_t> *return$) noexcept {
  ::rust::Vec<::std::size_t> (*InputReceivers$)() = ::LuaHotfix::Binding::InputReceivers;
  new (return$) ::rust::Vec<::std::size_t>(InputReceivers$());
}

void LuaHotfix$Binding$cxxbridge1$205$AddInput(::UObject const &component, ::UObject const &proxy, ::LuaHotfix::Binding::FInputRequest const &request) noexcept {
  void (*AddInput$)(::UObject const &, ::UObject const &, ::LuaHotfix::Binding::FInputRequest const &) = ::LuaHotfix::Binding::AddInput;
  AddInput$(component, proxy, request);
}

void LuaHotfix$Binding$cxxbridge1$205$RemoveInput(::UObject const &component, ::UObject const &proxy) noexcept {
  void (*RemoveInput$)(::UObject const &, ::UObject const &) = ::LuaHotfix::Binding::RemoveInput;
  RemoveInput$(component, proxy);
}
} // extern "C"
} // namespace Binding

namespace Core {
void OpenSession(::std::uint64_t game_instance, ::LuaHotfix::FSettingsData const &settings) noexcept {
  LuaHotfix$Core$cxxbridge1$205$open_session(game_instance, settings);
}

void CloseSession(::std::uint64_t game_instance) noexcept {
  LuaHotfix$Core$cxxbridge1$205$close_session(game_instance);
}

void Tick() noexcept {
  LuaHotfix$Core$cxxbridge1$205$tick();
}

// Loads the module of an object that is not constructed yet, and hooks its class.
void PrepareClass(::std::size_t object_address) noexcept {
  LuaHotfix$Core$cxxbridge1$205$prepare_class(object_address);
}

// False if the object is not ready, or its game instance is not known yet.
bool BindObject(::std::size_t object_address) noexcept {
  return LuaHotfix$Core$cxxbridge1$205$bind_object(object_address);
}

// The class has been loaded or recompiled.
void ClassChanged(::std::uint64_t class_id) noexcept {
  LuaHotfix$Core$cxxbridge1$205$class_changed(class_id);
}

void Collected() noexcept {
  LuaHotfix$Core$cxxbridge1$205$collected();
}

void Suspend() noexcept {
  LuaHotfix$Core$cxxbridge1$205$suspend();
}

void Resume() noexcept {
  LuaHotfix$Core$cxxbridge1$205$resume();
}

::LuaHotfix::FReportData Perform(::LuaHotfix::EAction action, ::rust::Vec<::rust::String> arguments) noexcept {
  ::rust::ManuallyDrop<::rust::Vec<::rust::String>> arguments$(::std::move(arguments));
  ::rust::MaybeUninit<::LuaHotfix::FReportData> return$;
  LuaHotfix$Core$cxxbridge1$205$perform(action, &arguments$.value, &return$.value);
  return ::std::move(return$.value);
}

void RunLua(::LuaHotfix::ELuaCommand command, ::rust::Str text, ::std::uint64_t game_instance) noexcept {
  LuaHotfix$Core$cxxbridge1$205$run_lua(command, text, game_instance);
}

::rust::Vec<::rust::String> ScriptFolders(::LuaHotfix::FSettingsData const &settings) noexcept {
  ::rust::MaybeUninit<::rust::Vec<::rust::String>> return$;
  LuaHotfix$Core$cxxbridge1$205$script_folders(settings, &return$.value);
  return ::std::move(return$.value);
}

::rust::String Status() noexcept {
  ::rust::MaybeUninit<::rust::String> return$;
  LuaHotfix$Core$cxxbridge1$205$status(&return$.value);
  return ::std::move(return$.value);
}

// A `code` of zero means that no answer came.
void FinishRequest(::std::uint64_t request, ::std::int32_t code, ::rust::Slice<::std::uint8_t const> body) noexcept {
  LuaHotfix$Core$cxxbridge1$205$finish_request(request, code, body);
}

// False if Lua wants nothing of this call, in which case the frame is untouched.
bool CallHook(::std::size_t entry_address, ::std::size_t object_address, ::std::size_t frame, ::std::size_t result) noexcept {
  return LuaHotfix$Core$cxxbridge1$205$call_hook(entry_address, object_address, frame, result);
}

bool CallPatchPoint(::std::uint32_t point, ::std::size_t object_address, ::rust::Slice<::std::size_t const> values) noexcept {
  return LuaHotfix$Core$cxxbridge1$205$call_patch_point(point, object_address, values);
}

// C++ can only fill a `Vec` one element at a time.
void AppendBytes(::rust::Vec<::std::uint8_t> &to, ::rust::Slice<::std::uint8_t const> bytes) noexcept {
  LuaHotfix$Core$cxxbridge1$205$append_bytes(to, bytes);
}
} // namespace Core

namespace Binding {
void OnObjectDeleted(::std::size_t object) noexcept {
  LuaHotfix$Binding$cxxbridge1$205$on_deleted(object);
}

void OnGarbageCollected() noexcept {
  LuaHotfix$Binding$cxxbridge1$205$on_collected();
}

void OnCallback(::std::size_t proxy, ::std::uint8_t *parameters) noexcept {
  LuaHotfix$Binding$cxxbridge1$205$on_callback(proxy, parameters);
}

void OnResume(::std::int32_t ticket) noexcept {
  LuaHotfix$Binding$cxxbridge1$205$on_resume(ticket);
}
} // namespace Binding
} // namespace LuaHotfix

extern "C" {
void cxxbridge1$rust_vec$LuaHotfix$FBindingData$new(::rust::Vec<::LuaHotfix::FBindingData> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FBindingData$drop(::rust::Vec<::LuaHotfix::FBindingData> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FBindingData$len(::rust::Vec<::LuaHotfix::FBindingData> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FBindingData$capacity(::rust::Vec<::LuaHotfix::FBindingData> const *ptr) noexcept;
::LuaHotfix::FBindingData const *cxxbridge1$rust_vec$LuaHotfix$FBindingData$data_const(::rust::Vec<::LuaHotfix::FBindingData> const *ptr) noexcept;
::LuaHotfix::FBindingData *cxxbridge1$rust_vec$LuaHotfix$FBindingData$data_mut(::rust::Vec<::LuaHotfix::FBindingData> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FBindingData$reserve_total(::rust::Vec<::LuaHotfix::FBindingData> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FBindingData$set_len(::rust::Vec<::LuaHotfix::FBindingData> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FBindingData$truncate(::rust::Vec<::LuaHotfix::FBindingData> *ptr, ::std::size_t len) noexcept;

void cxxbridge1$rust_vec$LuaHotfix$FChangeData$new(::rust::Vec<::LuaHotfix::FChangeData> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FChangeData$drop(::rust::Vec<::LuaHotfix::FChangeData> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FChangeData$len(::rust::Vec<::LuaHotfix::FChangeData> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FChangeData$capacity(::rust::Vec<::LuaHotfix::FChangeData> const *ptr) noexcept;
::LuaHotfix::FChangeData const *cxxbridge1$rust_vec$LuaHotfix$FChangeData$data_const(::rust::Vec<::LuaHotfix::FChangeData> const *ptr) noexcept;
::LuaHotfix::FChangeData *cxxbridge1$rust_vec$LuaHotfix$FChangeData$data_mut(::rust::Vec<::LuaHotfix::FChangeData> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FChangeData$reserve_total(::rust::Vec<::LuaHotfix::FChangeData> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FChangeData$set_len(::rust::Vec<::LuaHotfix::FChangeData> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FChangeData$truncate(::rust::Vec<::LuaHotfix::FChangeData> *ptr, ::std::size_t len) noexcept;

void cxxbridge1$rust_vec$LuaHotfix$FNoteData$new(::rust::Vec<::LuaHotfix::FNoteData> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FNoteData$drop(::rust::Vec<::LuaHotfix::FNoteData> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FNoteData$len(::rust::Vec<::LuaHotfix::FNoteData> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FNoteData$capacity(::rust::Vec<::LuaHotfix::FNoteData> const *ptr) noexcept;
::LuaHotfix::FNoteData const *cxxbridge1$rust_vec$LuaHotfix$FNoteData$data_const(::rust::Vec<::LuaHotfix::FNoteData> const *ptr) noexcept;
::LuaHotfix::FNoteData *cxxbridge1$rust_vec$LuaHotfix$FNoteData$data_mut(::rust::Vec<::LuaHotfix::FNoteData> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FNoteData$reserve_total(::rust::Vec<::LuaHotfix::FNoteData> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FNoteData$set_len(::rust::Vec<::LuaHotfix::FNoteData> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FNoteData$truncate(::rust::Vec<::LuaHotfix::FNoteData> *ptr, ::std::size_t len) noexcept;

void cxxbridge1$rust_vec$LuaHotfix$FModuleData$new(::rust::Vec<::LuaHotfix::FModuleData> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FModuleData$drop(::rust::Vec<::LuaHotfix::FModuleData> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FModuleData$len(::rust::Vec<::LuaHotfix::FModuleData> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FModuleData$capacity(::rust::Vec<::LuaHotfix::FModuleData> const *ptr) noexcept;
::LuaHotfix::FModuleData const *cxxbridge1$rust_vec$LuaHotfix$FModuleData$data_const(::rust::Vec<::LuaHotfix::FModuleData> const *ptr) noexcept;
::LuaHotfix::FModuleData *cxxbridge1$rust_vec$LuaHotfix$FModuleData$data_mut(::rust::Vec<::LuaHotfix::FModuleData> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FModuleData$reserve_total(::rust::Vec<::LuaHotfix::FModuleData> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FModuleData$set_len(::rust::Vec<::LuaHotfix::FModuleData> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FModuleData$truncate(::rust::Vec<::LuaHotfix::FModuleData> *ptr, ::std::size_t len) noexcept;

void cxxbridge1$rust_vec$LuaHotfix$FEntryData$new(::rust::Vec<::LuaHotfix::FEntryData> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FEntryData$drop(::rust::Vec<::LuaHotfix::FEntryData> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FEntryData$len(::rust::Vec<::LuaHotfix::FEntryData> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FEntryData$capacity(::rust::Vec<::LuaHotfix::FEntryData> const *ptr) noexcept;
::LuaHotfix::FEntryData const *cxxbridge1$rust_vec$LuaHotfix$FEntryData$data_const(::rust::Vec<::LuaHotfix::FEntryData> const *ptr) noexcept;
::LuaHotfix::FEntryData *cxxbridge1$rust_vec$LuaHotfix$FEntryData$data_mut(::rust::Vec<::LuaHotfix::FEntryData> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FEntryData$reserve_total(::rust::Vec<::LuaHotfix::FEntryData> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FEntryData$set_len(::rust::Vec<::LuaHotfix::FEntryData> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FEntryData$truncate(::rust::Vec<::LuaHotfix::FEntryData> *ptr, ::std::size_t len) noexcept;

void cxxbridge1$rust_vec$LuaHotfix$FParameterData$new(::rust::Vec<::LuaHotfix::FParameterData> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FParameterData$drop(::rust::Vec<::LuaHotfix::FParameterData> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FParameterData$len(::rust::Vec<::LuaHotfix::FParameterData> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$FParameterData$capacity(::rust::Vec<::LuaHotfix::FParameterData> const *ptr) noexcept;
::LuaHotfix::FParameterData const *cxxbridge1$rust_vec$LuaHotfix$FParameterData$data_const(::rust::Vec<::LuaHotfix::FParameterData> const *ptr) noexcept;
::LuaHotfix::FParameterData *cxxbridge1$rust_vec$LuaHotfix$FParameterData$data_mut(::rust::Vec<::LuaHotfix::FParameterData> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FParameterData$reserve_total(::rust::Vec<::LuaHotfix::FParameterData> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FParameterData$set_len(::rust::Vec<::LuaHotfix::FParameterData> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$FParameterData$truncate(::rust::Vec<::LuaHotfix::FParameterData> *ptr, ::std::size_t len) noexcept;

static_assert(::rust::detail::is_complete<::std::remove_extent<::LuaHotfix::Binding::FPin>::type>::value, "definition of `::LuaHotfix::Binding::FPin` is required");
static_assert(sizeof(::std::unique_ptr<::LuaHotfix::Binding::FPin>) == sizeof(void *), "");
static_assert(alignof(::std::unique_ptr<::LuaHotfix::Binding::FPin>) == alignof(void *), "");
void cxxbridge1$unique_ptr$LuaHotfix$Binding$FPin$null(::std::unique_ptr<::LuaHotfix::Binding::FPin> *ptr) noexcept {
  ::new (ptr) ::std::unique_ptr<::LuaHotfix::Binding::FPin>();
}
void cxxbridge1$unique_ptr$LuaHotfix$Binding$FPin$raw(::std::unique_ptr<::LuaHotfix::Binding::FPin> *ptr, ::std::unique_ptr<::LuaHotfix::Binding::FPin>::pointer raw) noexcept {
  ::new (ptr) ::std::unique_ptr<::LuaHotfix::Binding::FPin>(raw);
}
::std::unique_ptr<::LuaHotfix::Binding::FPin>::element_type const *cxxbridge1$unique_ptr$LuaHotfix$Binding$FPin$get(::std::unique_ptr<::LuaHotfix::Binding::FPin> const &ptr) noexcept {
  return ptr.get();
}
::std::unique_ptr<::LuaHotfix::Binding::FPin>::pointer cxxbridge1$unique_ptr$LuaHotfix$Binding$FPin$release(::std::unique_ptr<::LuaHotfix::Binding::FPin> &ptr) noexcept {
  return ptr.release();
}
void cxxbridge1$unique_ptr$LuaHotfix$Binding$FPin$drop(::std::unique_ptr<::LuaHotfix::Binding::FPin> *ptr) noexcept {
  ::rust::deleter_if<::rust::detail::is_complete<::LuaHotfix::Binding::FPin>::value>{}(ptr);
}

void cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$new(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> const *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$drop(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$len(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> const *ptr) noexcept;
::std::size_t cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$capacity(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> const *ptr) noexcept;
::LuaHotfix::Binding::FEnumEntry const *cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$data_const(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> const *ptr) noexcept;
::LuaHotfix::Binding::FEnumEntry *cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$data_mut(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> *ptr) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$reserve_total(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> *ptr, ::std::size_t new_cap) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$set_len(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> *ptr, ::std::size_t len) noexcept;
void cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$truncate(::rust::Vec<::LuaHotfix::Binding::FEnumEntry> *ptr, ::std::size_t len) noexcept;
} // extern "C"

namespace rust {
inline namespace cxxbridge1 {
template <>
Vec<::LuaHotfix::FBindingData>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$FBindingData$new(this);
}
template <>
void Vec<::LuaHotfix::FBindingData>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FBindingData>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FBindingData>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$capacity(this);
}
template <>
::LuaHotfix::FBindingData const *Vec<::LuaHotfix::FBindingData>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$data_const(this);
}
template <>
::LuaHotfix::FBindingData *Vec<::LuaHotfix::FBindingData>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$data_mut(this);
}
template <>
void Vec<::LuaHotfix::FBindingData>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::FBindingData>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::FBindingData>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$FBindingData$truncate(this, len);
}
template <>
Vec<::LuaHotfix::FChangeData>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$FChangeData$new(this);
}
template <>
void Vec<::LuaHotfix::FChangeData>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FChangeData>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FChangeData>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$capacity(this);
}
template <>
::LuaHotfix::FChangeData const *Vec<::LuaHotfix::FChangeData>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$data_const(this);
}
template <>
::LuaHotfix::FChangeData *Vec<::LuaHotfix::FChangeData>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$data_mut(this);
}
template <>
void Vec<::LuaHotfix::FChangeData>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::FChangeData>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::FChangeData>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$FChangeData$truncate(this, len);
}
template <>
Vec<::LuaHotfix::FNoteData>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$FNoteData$new(this);
}
template <>
void Vec<::LuaHotfix::FNoteData>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FNoteData>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FNoteData>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$capacity(this);
}
template <>
::LuaHotfix::FNoteData const *Vec<::LuaHotfix::FNoteData>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$data_const(this);
}
template <>
::LuaHotfix::FNoteData *Vec<::LuaHotfix::FNoteData>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$data_mut(this);
}
template <>
void Vec<::LuaHotfix::FNoteData>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::FNoteData>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::FNoteData>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$FNoteData$truncate(this, len);
}
template <>
Vec<::LuaHotfix::FModuleData>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$FModuleData$new(this);
}
template <>
void Vec<::LuaHotfix::FModuleData>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FModuleData>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FModuleData>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$capacity(this);
}
template <>
::LuaHotfix::FModuleData const *Vec<::LuaHotfix::FModuleData>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$data_const(this);
}
template <>
::LuaHotfix::FModuleData *Vec<::LuaHotfix::FModuleData>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$data_mut(this);
}
template <>
void Vec<::LuaHotfix::FModuleData>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::FModuleData>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::FModuleData>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$FModuleData$truncate(this, len);
}
template <>
Vec<::LuaHotfix::FEntryData>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$FEntryData$new(this);
}
template <>
void Vec<::LuaHotfix::FEntryData>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FEntryData>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FEntryData>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$capacity(this);
}
template <>
::LuaHotfix::FEntryData const *Vec<::LuaHotfix::FEntryData>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$data_const(this);
}
template <>
::LuaHotfix::FEntryData *Vec<::LuaHotfix::FEntryData>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$data_mut(this);
}
template <>
void Vec<::LuaHotfix::FEntryData>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::FEntryData>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::FEntryData>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$FEntryData$truncate(this, len);
}
template <>
Vec<::LuaHotfix::FParameterData>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$FParameterData$new(this);
}
template <>
void Vec<::LuaHotfix::FParameterData>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FParameterData>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::FParameterData>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$capacity(this);
}
template <>
::LuaHotfix::FParameterData const *Vec<::LuaHotfix::FParameterData>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$data_const(this);
}
template <>
::LuaHotfix::FParameterData *Vec<::LuaHotfix::FParameterData>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$data_mut(this);
}
template <>
void Vec<::LuaHotfix::FParameterData>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::FParameterData>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::FParameterData>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$FParameterData$truncate(this, len);
}
template <>
Vec<::LuaHotfix::Binding::FEnumEntry>::Vec() noexcept {
  cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$new(this);
}
template <>
void Vec<::LuaHotfix::Binding::FEnumEntry>::drop() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$drop(this);
}
template <>
::std::size_t Vec<::LuaHotfix::Binding::FEnumEntry>::size() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$len(this);
}
template <>
::std::size_t Vec<::LuaHotfix::Binding::FEnumEntry>::capacity() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$capacity(this);
}
template <>
::LuaHotfix::Binding::FEnumEntry const *Vec<::LuaHotfix::Binding::FEnumEntry>::data() const noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$data_const(this);
}
template <>
::LuaHotfix::Binding::FEnumEntry *Vec<::LuaHotfix::Binding::FEnumEntry>::data() noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$data_mut(this);
}
template <>
void Vec<::LuaHotfix::Binding::FEnumEntry>::reserve_total(::std::size_t new_cap) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$reserve_total(this, new_cap);
}
template <>
void Vec<::LuaHotfix::Binding::FEnumEntry>::set_len(::std::size_t len) noexcept {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$set_len(this, len);
}
template <>
void Vec<::LuaHotfix::Binding::FEnumEntry>::truncate(::std::size_t len) {
  return cxxbridge1$rust_vec$LuaHotfix$Binding$FEnumEntry$truncate(this, len);
}
} // namespace cxxbridge1
} // namespace rust
THIRD_PARTY_INCLUDES_END
