#pragma once

/// Where web/store/ mounts IDBFS. It also names the IndexedDB database.
#define HOME_MOUNT "/idbfs/hailrider"
