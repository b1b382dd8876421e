// The board's behaviour in the browser. Every decision is the server's; these modules only move and light things.
import "./board/follow.js";
import "./board/glide.js";
import "./board/heat-keys.js";
import "./board/light.js";
import "./board/play.js";
