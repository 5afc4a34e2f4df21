/** The Shell draws the chat. This file only tells Next that the address exists. */
export default function ChatPage(): null {
  return null;
}
