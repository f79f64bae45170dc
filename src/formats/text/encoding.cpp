#include "formats/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <utf8.h>

#include "base/layers.hpp"

namespace gridroute::formats {
namespace {

/// By the byte-order mark, or else by the zero half of a first ASCII character.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  return bytes[1] == 0 ? std::endian::little : std::endian::big;
}

std::string from_utf16(std::string_view bytes, std::endian order) try {
  if (bytes.size() % 2 != 0) reject("is UTF-16 text that ends within a character");
  const std::size_t high = order == std::endian::little ? 1 : 0;
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i) {
    units[i] = static_cast<unsigned char>(bytes[2 * i + high]) << 8 |
               static_cast<unsigned char>(bytes[2 * i + 1 - high]);
  }
  return utf8::utf16to8(units);
} catch (const utf8::exception&) {
  reject("is UTF-16 text with a damaged character");
}

bool ends_lines_in_cr(std::string_view text) {
  const std::string_view first_line = text.substr(0, text.find('\n'));
  const std::size_t cr = first_line.find('\r');
  return cr != std::string_view::npos &&
         first_line.find_first_not_of('\r', cr) != std::string::npos;
}

}  // namespace

std::optional<std::string_view> binary_kind(std::string_view head) {
  using namespace std::string_view_literals;
  constexpr auto kinds = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\x89PNG", "a PNG image"},
      {"\x93NUMPY", "a .npy array"},
      {"\xFF\xD8\xFF", "a JPEG image"},
      {"GIF8", "a GIF image"},
      {"II*\0"sv, "a TIFF image"},
      {"MM\0*"sv, "a TIFF image"},
      {"PK\3\4", "a zip archive, such as .xlsx or .npz"},
      {"\x1F\x8B", "compressed with gzip"},
      {"\xD0\xCF\x11\xE0", "an Office file, such as .xls"},
      {"\xFF\xFE\0\0"sv, "UTF-32 text"},
      {"\0\0\xFE\xFF"sv, "UTF-32 text"},
  });
  for (const auto& [magic, kind] : kinds) {
    if (head.starts_with(magic)) return kind;
  }
  const std::string_view zero = utf16_order(head) ? "\0\0\0"sv : "\0"sv;
  if (head.find(zero) == std::string_view::npos) return std::nullopt;
  return head.starts_with("BM") ? "a BMP image" : "a binary file";
}

std::optional<std::string> recoded(std::string_view bytes) {
  std::optional<std::string> text;
  if (const auto order = utf16_order(bytes)) text = from_utf16(bytes, *order);
  if (ends_lines_in_cr(text ? *text : bytes)) {
    if (!text) text = bytes;
    std::ranges::replace(*text, '\r', '\n');
  }
  return text;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  const bool is_utf8 = utf8::is_valid(text.begin(), text.end());
  std::vector<std::string_view> characters;
  for (auto next = text.begin(); next != text.end();) {
    const auto first = next;
    const std::uint32_t code = is_utf8 ? utf8::unchecked::next(next) : 0;
    if (!is_utf8) ++next;
    if (code != 0xFE0E && code != 0xFE0F) characters.emplace_back(first, next);
  }
  return characters;
}

}  // namespace gridroute::formats
