import which from 'which';

/** Where each program that the tests can use is likely to be, and the variable that says. */
export const ENGINES = {
  Chromium: {
    variable: 'CHROMIUM',
    places: [
      ...[
        'chromium',
        'chromium-browser',
        'google-chrome',
        'google-chrome-stable',
        'microsoft-edge',
      ],
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
      'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
    ],
  },
  Firefox: {
    variable: 'FIREFOX',
    places: [
      ...['firefox-esr', 'firefox'],
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:/Program Files/Mozilla Firefox/firefox.exe',
    ],
  },
  coturn: { variable: 'TURNSERVER', places: ['turnserver'] },
  nginx: { variable: 'NGINX', places: ['nginx', '/usr/sbin/nginx'] },
  OpenSSL: { variable: 'OPENSSL', places: ['openssl'] },
  JavaScriptCore: {
    variable: 'JSC',
    places: [
      'jsc',
      '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc',
    ],
  },
};

export function findEngine(name) {
  const { variable, places } = ENGINES[name];
  const candidates = process.env[variable] ? [process.env[variable]] : places;
  return candidates.map((place) => which.sync(place, { nothrow: true })).find(Boolean);
}
