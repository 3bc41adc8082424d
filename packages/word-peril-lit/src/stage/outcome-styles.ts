import { css } from "lit";

/** The colours of the marks, which keep their contrast in either theme. */
export const outcomeStyles = css`
  .mark {
    font-weight: 800;
    text-align: center;
  }
  .mark:not(.absent) {
    color: #111;
  }
  .mark.right {
    background: #a5e8bd;
  }
  .mark.retried {
    background: #ffe58f;
  }
  .mark.wrong {
    background: #ffb0ab;
  }
  .mark.unanswered {
    background: #d9d2f5;
  }
  .qr {
    width: min(100%, 18em);
    margin: auto;
  }
  textarea {
    width: 100%;
    resize: none;
  }
`;
