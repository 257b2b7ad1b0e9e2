// Written by `cargo xtask generate`. Do not edit.
#pragma once
#include "EngineServices.h"
#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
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

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#endif // __clang__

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
} // namespace cxxbridge1
} // namespace rust

#if __cplusplus >= 201402L
#define CXX_DEFAULT_VALUE(value) = value
#else
#define CXX_DEFAULT_VALUE(value)
#endif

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

namespace Core {
void OpenSession(::std::uint64_t game_instance, ::LuaHotfix::FSettingsData const &settings) noexcept;

void CloseSession(::std::uint64_t game_instance) noexcept;

void Tick() noexcept;

// Loads the module of an object that is not constructed yet, and hooks its class.
void PrepareClass(::std::size_t object_address) noexcept;

// False if the object is not ready, or its game instance is not known yet.
bool BindObject(::std::size_t object_address) noexcept;

// The class has been loaded or recompiled.
void ClassChanged(::std::uint64_t class_id) noexcept;

void Collected() noexcept;

void Suspend() noexcept;

void Resume() noexcept;

::LuaHotfix::FReportData Perform(::LuaHotfix::EAction action, ::rust::Vec<::rust::String> arguments) noexcept;

void RunLua(::LuaHotfix::ELuaCommand command, ::rust::Str text, ::std::uint64_t game_instance) noexcept;

::rust::Vec<::rust::String> ScriptFolders(::LuaHotfix::FSettingsData const &settings) noexcept;

::rust::String Status() noexcept;

// A `code` of zero means that no answer came.
void FinishRequest(::std::uint64_t request, ::std::int32_t code, ::rust::Slice<::std::uint8_t const> body) noexcept;

// False if Lua wants nothing of this call, in which case the frame is untouched.
bool CallHook(::std::size_t entry_address, ::std::size_t object_address, ::std::size_t frame, ::std::size_t result) noexcept;

bool CallPatchPoint(::std::uint32_t point, ::std::size_t object_address, ::rust::Slice<::std::size_t const> values) noexcept;

// C++ can only fill a `Vec` one element at a time.
void AppendBytes(::rust::Vec<::std::uint8_t> &to, ::rust::Slice<::std::uint8_t const> bytes) noexcept;
} // namespace Core
} // namespace LuaHotfix

#ifdef __clang__
#pragma clang diagnostic pop
#endif // __clang__

namespace rust {
inline namespace cxxbridge1 {
template <> Vec<::LuaHotfix::FBindingData>::Vec() noexcept;
template <> void Vec<::LuaHotfix::FBindingData>::drop() noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FBindingData>::size() const noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FBindingData>::capacity() const noexcept;
template <> ::LuaHotfix::FBindingData const *Vec<::LuaHotfix::FBindingData>::data() const noexcept;
template <> ::LuaHotfix::FBindingData *Vec<::LuaHotfix::FBindingData>::data() noexcept;
template <> void Vec<::LuaHotfix::FBindingData>::reserve_total(::std::size_t new_cap) noexcept;
template <> void Vec<::LuaHotfix::FBindingData>::set_len(::std::size_t len) noexcept;
template <> void Vec<::LuaHotfix::FBindingData>::truncate(::std::size_t len);
template <> Vec<::LuaHotfix::FChangeData>::Vec() noexcept;
template <> void Vec<::LuaHotfix::FChangeData>::drop() noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FChangeData>::size() const noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FChangeData>::capacity() const noexcept;
template <> ::LuaHotfix::FChangeData const *Vec<::LuaHotfix::FChangeData>::data() const noexcept;
template <> ::LuaHotfix::FChangeData *Vec<::LuaHotfix::FChangeData>::data() noexcept;
template <> void Vec<::LuaHotfix::FChangeData>::reserve_total(::std::size_t new_cap) noexcept;
template <> void Vec<::LuaHotfix::FChangeData>::set_len(::std::size_t len) noexcept;
template <> void Vec<::LuaHotfix::FChangeData>::truncate(::std::size_t len);
template <> Vec<::LuaHotfix::FNoteData>::Vec() noexcept;
template <> void Vec<::LuaHotfix::FNoteData>::drop() noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FNoteData>::size() const noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FNoteData>::capacity() const noexcept;
template <> ::LuaHotfix::FNoteData const *Vec<::LuaHotfix::FNoteData>::data() const noexcept;
template <> ::LuaHotfix::FNoteData *Vec<::LuaHotfix::FNoteData>::data() noexcept;
template <> void Vec<::LuaHotfix::FNoteData>::reserve_total(::std::size_t new_cap) noexcept;
template <> void Vec<::LuaHotfix::FNoteData>::set_len(::std::size_t len) noexcept;
template <> void Vec<::LuaHotfix::FNoteData>::truncate(::std::size_t len);
template <> Vec<::LuaHotfix::FModuleData>::Vec() noexcept;
template <> void Vec<::LuaHotfix::FModuleData>::drop() noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FModuleData>::size() const noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FModuleData>::capacity() const noexcept;
template <> ::LuaHotfix::FModuleData const *Vec<::LuaHotfix::FModuleData>::data() const noexcept;
template <> ::LuaHotfix::FModuleData *Vec<::LuaHotfix::FModuleData>::data() noexcept;
template <> void Vec<::LuaHotfix::FModuleData>::reserve_total(::std::size_t new_cap) noexcept;
template <> void Vec<::LuaHotfix::FModuleData>::set_len(::std::size_t len) noexcept;
template <> void Vec<::LuaHotfix::FModuleData>::truncate(::std::size_t len);
template <> Vec<::LuaHotfix::FEntryData>::Vec() noexcept;
template <> void Vec<::LuaHotfix::FEntryData>::drop() noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FEntryData>::size() const noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FEntryData>::capacity() const noexcept;
template <> ::LuaHotfix::FEntryData const *Vec<::LuaHotfix::FEntryData>::data() const noexcept;
template <> ::LuaHotfix::FEntryData *Vec<::LuaHotfix::FEntryData>::data() noexcept;
template <> void Vec<::LuaHotfix::FEntryData>::reserve_total(::std::size_t new_cap) noexcept;
template <> void Vec<::LuaHotfix::FEntryData>::set_len(::std::size_t len) noexcept;
template <> void Vec<::LuaHotfix::FEntryData>::truncate(::std::size_t len);
template <> Vec<::LuaHotfix::FParameterData>::Vec() noexcept;
template <> void Vec<::LuaHotfix::FParameterData>::drop() noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FParameterData>::size() const noexcept;
template <> ::std::size_t Vec<::LuaHotfix::FParameterData>::capacity() const noexcept;
template <> ::LuaHotfix::FParameterData const *Vec<::LuaHotfix::FParameterData>::data() const noexcept;
template <> ::LuaHotfix::FParameterData *Vec<::LuaHotfix::FParameterData>::data() noexcept;
template <> void Vec<::LuaHotfix::FParameterData>::reserve_total(::std::size_t new_cap) noexcept;
template <> void Vec<::LuaHotfix::FParameterData>::set_len(::std::size_t len) noexcept;
template <> void Vec<::LuaHotfix::FParameterData>::truncate(::std::size_t len);
}
}
