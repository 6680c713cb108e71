interface Window {
  /** Keeps the page's thread busy for so many seconds, and gives how many of them were silent. */
  gapInStall: (seconds: number) => number;
  /** In hertz. */
  loudestPitch: () => number;
}
