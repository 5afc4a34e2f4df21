/**
 * The connection allowlist forbids WebRTC, and Chromium ends the process of a view
 * that tries it. An app that looks first now finds none, and can do without.
 */
export function hideWebRtc(): void {
  Reflect.deleteProperty(window, "RTCPeerConnection");
  Reflect.deleteProperty(window, "webkitRTCPeerConnection");
}
