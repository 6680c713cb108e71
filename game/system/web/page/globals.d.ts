interface Window {
  ironbearing: import("./ironbearing.js").IronBearing;
}
