// The fonts come in subsets, of which a browser fetches only those that a page uses.
import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./fonts/fonts.css";
import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./feedback.css";
import "./curtain.css";
