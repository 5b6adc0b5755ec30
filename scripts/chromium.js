import which from 'which';

const PLACES = [
  ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
  'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
];

/** The browser that the tests drive. If there is none, says how to get one and ends the process. */
export function findChromium() {
  const places = process.env.CHROMIUM ? [process.env.CHROMIUM] : PLACES;
  const found = places.map((place) => which.sync(place, { nothrow: true })).find(Boolean);
  if (found) return found;
  console.error(
    'No Chromium was found: install it (`sudo apt install chromium`, or Google Chrome or Edge ' +
      'on macOS and Windows), or set CHROMIUM to its path.',
  );
  process.exit(1);
}
