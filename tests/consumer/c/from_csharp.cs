using System;
using System.Runtime.InteropServices;

static class Example {
  struct Cell { public int Row, Col; }

  // These follow <gridroute/gridroute.h>. A size_t is an IntPtr.
  struct Layers {
    public IntPtr Size;
    public int Rows, Cols;
    public IntPtr Blocked, BlockedCount;
    public IntPtr CostDoubles, CostFloats, CostCount;
    public IntPtr HeightDoubles, HeightFloats, HeightCount;
    public IntPtr Unknown, UnknownCount, Frame;
  }

  // A result is only read, so its first members are enough.
  struct Route {
    public int Status;
    public double Cost, Length;
    public long Steps, Bends;
    public IntPtr Waypoints, WaypointCount;
  }

  const string Library = "gridroute_c";
  [DllImport(Library)] static extern int gr_grid_new(ref Layers layers, out IntPtr grid);
  [DllImport(Library)] static extern int gr_grid_path(
      IntPtr grid, Cell start, Cell goal, IntPtr rule, IntPtr call, out IntPtr route);
  [DllImport(Library)] static extern IntPtr gr_error_message();
  [DllImport(Library)] static extern void gr_free(IntPtr handle);

  static void Check(int error) {
    if (error != 0) throw new ArgumentException(Marshal.PtrToStringUTF8(gr_error_message()));
  }

  static unsafe IntPtr NewGrid(byte[,] walls) {
    fixed (byte* first = walls) {
      var layers = new Layers {
        Size = (IntPtr)sizeof(Layers), Rows = walls.GetLength(0), Cols = walls.GetLength(1),
        Blocked = (IntPtr)first, BlockedCount = (IntPtr)walls.Length,
      };
      Check(gr_grid_new(ref layers, out IntPtr grid));
      return grid;
    }
  }

  static unsafe void PrintRoute(IntPtr grid, Cell start, Cell goal) {
    Check(gr_grid_path(grid, start, goal, IntPtr.Zero, IntPtr.Zero, out IntPtr result));
    var route = (Route*)result;
    var waypoints = (Cell*)route->Waypoints;
    Console.Write($"cost {route->Cost}:");
    for (int i = 0; i < (int)route->WaypointCount; ++i)
      Console.Write($" {waypoints[i].Row},{waypoints[i].Col}");
    Console.WriteLine();
    gr_free(result);
  }

  static void Main() {
    IntPtr grid = NewGrid(new byte[,] {{0, 1, 0}, {0, 1, 0}, {0, 0, 0}});
    try {
      PrintRoute(grid, new Cell(), new Cell {Row = 0, Col = 2});
      PrintRoute(grid, new Cell(), new Cell {Row = 7, Col = 2});
    } catch (ArgumentException error) {
      Console.WriteLine(error.Message);
    } finally {
      gr_free(grid);
    }
  }
}
