import { breachedPasswords } from "./breached.js";

/** The bundler fills this in. */
declare const LIST_URL: string;

const isBreached = breachedPasswords(LIST_URL);
const form = document.querySelector("form") as HTMLFormElement;
const button = form.querySelector("button") as HTMLButtonElement;
const status = form.querySelector("[role=status]") as HTMLElement;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const password = new FormData(form).get("password") as string;
  button.disabled = true;
  status.textContent = "Checking the password…";
  try {
    // A real form would send the account to its server where this one says that it is accepted.
    status.textContent = (await isBreached(password))
      ? "That password has appeared in a data breach. Please choose another."
      : "The password is accepted.";
  } catch (error) {
    status.textContent = `Please try again. The password was not checked, because ${(error as Error).message}.`;
  } finally {
    button.disabled = false;
  }
});
