#include "formats/rasters/npy_header.hpp"

#include <algorithm>
#include <array>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// The text of the Python dictionary. Sets `header.offset`.
std::string read_npy_dictionary(const Source& source, NpyHeader& header) {
  constexpr std::size_t longest = 65'535;
  const std::string_view head = source.head();
  if (!head.starts_with(npy_magic)) source.fail(Code::wrong_format, "is no .npy file");
  if (head.size() < 12) source.fail("is cut short");
  const auto byte = [&](std::size_t at) -> std::size_t {
    return static_cast<unsigned char>(head[at]);
  };
  const std::size_t version = byte(6);
  if (version < 1 || version > 3)
    source.fail("is .npy version ", version, "; only 1 to 3 are known");
  const std::size_t start = version == 1 ? 10 : 12;
  std::size_t size = 0;
  for (std::size_t at = start; at-- > 8;) size = size << 8 | byte(at);
  if (size > longest) source.fail("the header is ", past_limit(longest), " bytes");
  std::string dictionary(size, ' ');
  source.copy(start, dictionary);
  std::ranges::replace(dictionary, '"', '\'');
  header.offset = start + size;
  return dictionary;
}

/// All that follows a key and its colon.
std::string_view npy_entry(const Source& source, std::string_view dictionary,
                           std::string_view key) {
  const std::size_t colon = dictionary.find(':', dictionary.find(concat('\'', key, '\'')));
  if (colon == std::string_view::npos) source.fail("the header has no '", key, '\'');
  return trimmed(dictionary.substr(colon + 1));
}

void read_npy_type(const Source& source, std::string_view entry, NpyHeader& header) {
  if (!entry.starts_with('\''))
    source.fail("holds records with named fields; save a plain array of numbers");
  const std::string_view type = entry.substr(1, entry.find('\'', 1) - 1);
  std::string_view code = type;
  if (code.starts_with('<')) header.byte_order = std::endian::little;
  if (code.starts_with('>')) header.byte_order = std::endian::big;
  if (code.find_first_of("<>|=") == 0) code.remove_prefix(1);
  if (code.starts_with('O'))
    source.fail("holds pickled Python objects, which are never read; save an array of numbers");
  constexpr std::array<std::string_view, 12> known{"b1", "i1", "i2", "i4", "i8", "u1",
                                                   "u2", "u4", "u8", "f2", "f4", "f8"};
  if (std::ranges::count(known, code) == 0) {
    source.fail("holds items of type ", quote(type),
                "; save bools, integers or floats of up to 64 bits");
  }
  header.kind = code[0];
  header.item_size = code[1] - '0';
}

void read_npy_shape(const Source& source, std::string_view entry, NpyHeader& header) {
  const std::string_view tuple = entry.substr(0, entry.find(')') + 1);
  if (!tuple.starts_with('(')) source.fail("the header's shape is no tuple");
  // Python 2 wrote an L after each number.
  const std::vector<std::string_view> sides = split(tuple, "(), L");
  if (sides.size() != 2)
    source.fail("the array must have two dimensions, but its shape is ", quote(tuple));
  const std::int64_t rows = to_integer(sides[0]).value_or(-1);
  const std::int64_t cols = to_integer(sides[1]).value_or(-1);
  if (rows < 0 || cols < 0) source.fail("the shape ", quote(tuple), " is no pair of sizes");
  header.rows = rows;
  header.cols = cols;
}

}  // namespace

NpyHeader read_npy_header(const Source& source) {
  NpyHeader header;
  const std::string dictionary = read_npy_dictionary(source, header);
  read_npy_type(source, npy_entry(source, dictionary, "descr"), header);
  read_npy_shape(source, npy_entry(source, dictionary, "shape"), header);
  const std::string_view order = npy_entry(source, dictionary, "fortran_order");
  header.fortran_order = order.starts_with("True");
  if (!header.fortran_order && !order.starts_with("False")) {
    source.fail("the header's fortran_order is neither True nor False");
  }
  const std::size_t items_held = (source.size() - header.offset) / header.item_size;
  if (header.cols > 0 && header.rows > items_held / header.cols) {
    source.fail("the header promises ", header.rows, 'x', header.cols,
                " items, but the file holds ", items_held);
  }
  return header;
}

}  // namespace gridroute::formats
