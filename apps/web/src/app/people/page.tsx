export { People as default } from "../../accounts/components/people/people.tsx";
