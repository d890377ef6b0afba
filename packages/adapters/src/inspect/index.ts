export { findConversations, type ListOptions, listConversations } from "./conversations.js";
export { formatInspectionPage } from "./format-page.js";
export { formatConversations, formatInspection } from "./format-text.js";
export { type InspectOptions, inspectConversation } from "./inspect.js";
