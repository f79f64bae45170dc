#pragma once

namespace gridroute::cli {

/// Asks for the heap to come in huge pages, where the platform allows. In a job of a few
/// milliseconds, faulting in small pages takes up to a third of the time; `make bench ONLY=judge`
/// shows it.
void prefer_huge_pages();

}  // namespace gridroute::cli
