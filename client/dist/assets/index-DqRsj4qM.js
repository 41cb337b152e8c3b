import{r}from"./index-xYzTgXXL.js";var a=r();export{a as r};
