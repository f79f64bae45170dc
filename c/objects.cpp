#include "objects.hpp"

void gr_free(const void* object) {
  if (object == nullptr) return;
  const gridroute::c::Object& holder = gridroute::c::Object::holding(object);
  if (holder.is_handed_out) delete &holder;
}
