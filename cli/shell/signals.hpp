#pragma once

namespace gridroute::cli {

/// Makes Ctrl-C and its like remove the draft of an output file before they end the process, and
/// makes a limit on file size an error like a full disk.
void leave_no_drafts();

}  // namespace gridroute::cli
