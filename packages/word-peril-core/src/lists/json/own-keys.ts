/** The top-level keys of a `.peril` file that are not its title. */
export const ownKeys = ["$schema", "$language", "$dates", "$pictures"];
