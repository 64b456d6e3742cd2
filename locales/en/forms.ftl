## Starting a skill, and the forms for evals
